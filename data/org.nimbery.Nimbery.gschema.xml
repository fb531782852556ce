<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="nimbery">
  <enum id="org.nimbery.Nimbery.Opponent">
    <value nick="none" value="0"/>
    <value nick="easy" value="1"/>
    <value nick="medium" value="2"/>
    <value nick="hard" value="3"/>
    <value nick="perfect" value="4"/>
  </enum>
  <!-- The values are those of AdwColorScheme. -->
  <enum id="org.nimbery.Nimbery.Style">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="4"/>
  </enum>
  <schema id="org.nimbery.Nimbery" path="/org/nimbery/Nimbery/">
    <key name="opponent" enum="org.nimbery.Nimbery.Opponent">
      <default>'medium'</default>
      <summary>Who to play against</summary>
    </key>
    <key name="show-table" type="b">
      <default>false</default>
      <summary>Whether the binary table stays on during play</summary>
    </key>
    <key name="computer-starts" type="b">
      <default>false</default>
      <summary>Whether the computer was last chosen to start</summary>
    </key>
    <key name="misere" type="b">
      <default>false</default>
      <summary>Whether the last match was last chosen to lose</summary>
    </key>
    <key name="explored-rule" type="s">
      <default>'sub{1,3,4}'</default>
      <summary>The rule that the Explore page last showed, in the notation</summary>
    </key>
    <key name="style" enum="org.nimbery.Nimbery.Style">
      <default>'system'</default>
      <summary>The light or the dark style, or the system’s</summary>
    </key>
    <key name="projector-contrast" type="b">
      <default>false</default>
      <summary>Whether talks are shown in high contrast</summary>
    </key>
    <key name="console-monitor" type="s">
      <default>''</default>
      <summary>The monitor that Swap Screens last gave to the speaker</summary>
    </key>
    <key name="recent-decks" type="as">
      <default>[]</default>
      <summary>The decks that were last opened or saved, newest first</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(1024, 700)</default>
      <summary>The window’s width and height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>
</schemalist>
