/* The files of data/lessons/. They are part of the program and are tested with it, so a fault in
 * them is fatal. */

#pragma once

#include "learn/nim-xml.h"

/* The text of @name.xml, which lasts as long as the program. */
const char *nim_built_in_get_text (const char *name);
/* The translated words of a child of @element. */
char *nim_built_in_read_words (const NimXml *element, guint child);
