/* A frame's table or grid, in characters. */

#pragma once

#include "frame/nim-frame.h"

void nim_cli_print_table (const NimFrame *frame, guint indent);
void nim_cli_print_grid (const NimGrid *grid, guint indent);
