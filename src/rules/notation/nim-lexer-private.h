#pragma once

#include "rules/notation/nim-lexer.h"

/* The plain forms of two characters that ASCII lacks. */
#define NIM_CHARACTER_DOTS 0x02
#define NIM_CHARACTER_DOUBLE_STROKE 0x03

/* g_str_has_prefix() would measure all of @text. */
static inline gboolean
starts_with (const char *text, const char *prefix)
{
  return *text == *prefix && strncmp (text, prefix, strlen (prefix)) == 0;
}
