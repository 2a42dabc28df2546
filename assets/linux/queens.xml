<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-queens-position">
    <comment>Queens position</comment>
    <sub-class-of type="application/json"/>
    <icon name="queens"/>
    <glob pattern="*.queens"/>
  </mime-type>
</mime-info>
