/* What a frame's X-ray shows, as text. */

#pragma once

#include "frame/nim-xray.h"

/* The frame whose table is to be printed. Each hidden row in it says what stands for it. */
NimFrame *nim_cli_dup_rows_frame (const NimFrame *frame);
/* Lists the hidden rows of @frame, or the values of its sites if it has only those. */
void nim_cli_print_xray (const NimFrame *frame, guint indent);
