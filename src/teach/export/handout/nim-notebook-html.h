/* The notebook as a web page, with a section for each chapter. */

#pragma once

#include "teach/export/nim-notebook-pages.h"

GBytes *nim_notebook_write_html (NimNotebookExtras extras);
