#include "ui/paper/nim-paper-actions.h"

void
nim_paper_add_actions (GtkWidget *window, AdwToastOverlay *toasts, NimSubjectFinder find)
{
}
