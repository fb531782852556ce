<?xml version="1.0" encoding="UTF-8"?>
<!-- One desktop, no menu and no shortcut: a stray click or key can do nothing but move the focus. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <desktops>
    <number>1</number>
  </desktops>
  <theme>
    <animateIconify>no</animateIconify>
  </theme>
  <keyboard/>
  <mouse>
    <context name="Client">
      <mousebind button="Left" action="Press">
        <action name="Focus"/>
        <action name="Raise"/>
      </mousebind>
    </context>
  </mouse>
</openbox_config>
