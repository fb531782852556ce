<?xml version="1.0" encoding="UTF-8"?>
<!-- One desktop, and no binding. Even click-to-focus grabs the pointer for a moment; a menu that
     opens just then fails, and GTK leaks its GdkPopupLayout. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <desktops>
    <number>1</number>
  </desktops>
  <theme>
    <animateIconify>no</animateIconify>
  </theme>
  <keyboard/>
  <mouse/>
</openbox_config>
