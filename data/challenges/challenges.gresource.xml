<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/nimbery/Nimbery">
    <file>challenges.xml</file>
  </gresource>
</gresources>
