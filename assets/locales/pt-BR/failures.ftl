failure-language = os idiomas são { $tags }
failure-no-window = O Queens não consegue abrir a janela.
failure-system-said = O sistema informou: { $cause }
failure-no-display = Não há tela disponível.
failure-use-desktop = Inicie-o em um ambiente gráfico ou use o queens-cli, que não precisa de um.
failure-library = Falta uma biblioteca. No Debian ou no Ubuntu, instale { $packages }.
failure-graphics = Ele precisa de um driver de vídeo com OpenGL 2.1 ou mais recente.
    .windows = O Direct3D 12 também serve. Instale o driver da sua placa de vídeo ou atualize o Windows.
    .macos = Todo Mac tem isso, então esta deve ser uma máquina virtual sem recursos gráficos.
    .linux = Instale ou atualize o seu; no Debian ou no Ubuntu, são os pacotes libgl1 e libgl1-mesa-dri.
failure-display-unreached = Não foi possível acessar a tela.

failure-stopped = O Queens teve de parar: { $cause }. Seu tabuleiro e seus ajustes estão guardados.
failure-crashed = O Queens fechou inesperadamente. Seu tabuleiro e seus ajustes estão guardados. Os detalhes estão em { $path }.
