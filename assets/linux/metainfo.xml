<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.queens.Queens</id>
  <name>Queens</name>
  <summary>Watch, play and list the solutions of the eight queens problem</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Queens authors</developer_name>
  <description>
    <p>
      Place eight queens on a chessboard so that none attacks another, or N queens on a board of N×N squares.
      Queens is for students and teachers of backtracking, for puzzle players, and for anyone who wants the solutions
      in a file.
    </p>
    <ul>
      <li>Watch a search, with a sentence for each step</li>
      <li>Place queens by hand, and see at once whether they attack each other</li>
      <li>Browse the solutions, and save them as text or pictures</li>
      <li>Solve puzzles, with a new one for each day</li>
      <li>Check the boards that your own program prints</li>
    </ul>
  </description>
  <launchable type="desktop-id">queens.desktop</launchable>
  <provides>
    <binary>queens</binary>
    <binary>queens-cli</binary>
    <mediatype>application/x-queens-position</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
