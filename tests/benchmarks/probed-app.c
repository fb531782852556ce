/* The app itself, with the probe. */

#include "base/nim-setup.h"
#include "benchmarks/probe.h"
#include "ui/nim-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (NimApplication) application = NULL;

  nim_setup_locale ();
  application = nim_application_new ();
  probe_attach (GTK_APPLICATION (application));

  return g_application_run (G_APPLICATION (application), argc, argv);
}
