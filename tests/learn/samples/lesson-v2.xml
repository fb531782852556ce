<?xml version="1.0" encoding="UTF-8"?>
<lesson id="sample-2" version="2">
  <title>Treblecross</title>
  <page id="six">
    <title>Six cells</title>
    <text>Six cells play like a row of [lost: treblecross(6)] matches.</text>
    <judge position="treblecross(6)"/>
  </page>
</lesson>
