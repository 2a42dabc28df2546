failure-language = 可用的语言有 { $tags }
failure-no-window = Queens无法打开窗口。
failure-system-said = 系统消息：{ $cause }
failure-no-display = 没有可用的图形显示环境。
failure-use-desktop = 请在桌面环境中启动，或改用不需要桌面的 queens-cli。
failure-library = 缺少程序库。在Debian或Ubuntu上，请安装 { $packages }。
failure-graphics = 需要支持OpenGL 2.1或更高版本的显卡驱动程序。
    .windows = 支持Direct3D 12也可以。请安装显卡驱动程序，或更新Windows。
    .macos = 每台Mac都满足这一要求，所以这很可能是一台没有图形功能的虚拟机。
    .linux = 请安装或更新驱动程序；在Debian或Ubuntu上，对应的软件包是 libgl1 和 libgl1-mesa-dri。
failure-display-unreached = 无法连接到图形显示环境。

failure-stopped = Queens不得不停止运行：{ $cause }。你的棋盘和设置已保留。
failure-crashed = Queens崩溃了。你的棋盘和设置已保留。详情见 { $path }。
