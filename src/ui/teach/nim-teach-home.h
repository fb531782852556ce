/* What the Teach page opens on: the open deck, the ready and the recent ones, and the ways to bring
 * them to a class. */

#pragma once

#include <adwaita.h>

#include "teach/deck/nim-document.h"

#define NIM_TYPE_TEACH_HOME (nim_teach_home_get_type ())
G_DECLARE_FINAL_TYPE (NimTeachHome, nim_teach_home, NIM, TEACH_HOME, AdwBin)

/* Offers a way back to @document, for as long as that holds anything. */
void nim_teach_home_follow (NimTeachHome *self, NimDocument *document);
