#include "base/nim-setup.h"
#include "ui/nim-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (NimApplication) application = NULL;

  nim_setup_locale ();
  application = nim_application_new ();

  return g_application_run (G_APPLICATION (application), argc, argv);
}
