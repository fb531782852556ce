/* Offers the common rules for a row, and reads any other set of amounts.
 *
 * It emits "picked" (NimRule *). */

#pragma once

#include <gtk/gtk.h>

#include "core/nim-rule.h"

#define NIM_TYPE_RULE_PICKER (nim_rule_picker_get_type ())
G_DECLARE_FINAL_TYPE (NimRulePicker, nim_rule_picker, NIM, RULE_PICKER, GtkPopover)

GtkWidget *nim_rule_picker_new (void);
/* Ticks @rule if it is a common one, and otherwise writes out its amounts. */
void nim_rule_picker_set_current (NimRulePicker *self, const NimRule *rule);
