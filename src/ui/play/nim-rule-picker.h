/* Offers every rule, with a sentence and an example of a move. A rule's set, code or condition can
 * be typed, and is at once restated in words, with its first values.
 *
 * It emits "picked" (NimRule *). */

#pragma once

#include <gtk/gtk.h>

#include "game/nim-position.h"

#define NIM_TYPE_RULE_PICKER (nim_rule_picker_get_type ())
G_DECLARE_FINAL_TYPE (NimRulePicker, nim_rule_picker, NIM, RULE_PICKER, GtkPopover)

/* Leaves out the rules that have no value for each size of a row. */
void nim_rule_picker_offer_one_row_only (NimRulePicker *self);
/* Ticks @rule and opens at it. */
void nim_rule_picker_set_current (NimRulePicker *self, const NimRule *rule);
