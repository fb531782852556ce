/* Numbers, row names and lists, as they stand in sentences. */

#pragma once

#include <glib.h>

/* Room for 64 binary digits and a terminator. */
#define NIM_TEXT_SIZE 66

/* These give a string for "%s" that lives until the end of the enclosing block. Numbers enter
 * sentences as strings because xgettext cuts a message off at G_GUINT64_FORMAT. */
#define NIM_NUMBER(n) nim_format_number ((n), (char[NIM_TEXT_SIZE]){ 0 })
#define NIM_GROUPED(n) nim_format_grouped ((n), (char[NIM_TEXT_SIZE]){ 0 })
#define NIM_BINARY(n) nim_format_binary ((n), (char[NIM_TEXT_SIZE]){ 0 })
#define NIM_ROW_NAME(row) nim_format_row_name ((row), (char[NIM_TEXT_SIZE]){ 0 })

const char *nim_format_number (guint64 number, char buffer[static NIM_TEXT_SIZE]);
/* With no-break spaces between thousands, which the notation reads back as one number. */
const char *nim_format_grouped (guint64 number, char buffer[static NIM_TEXT_SIZE]);
const char *nim_format_binary (guint64 number, char buffer[static NIM_TEXT_SIZE]);
/* A, B … Z, AA, AB …, counting rows from 0. */
const char *nim_format_row_name (guint row, char buffer[static NIM_TEXT_SIZE]);

/* @text with the middle left out of each long number in it, as in "take 123…789". */
char *nim_shorten_numbers (const char *text);

/* The size of a bundle in binary column @column: "8", or "2¹⁹" where the number would be long. */
char *nim_dup_power (guint column);
/* Such as "8 + 2 + 1", with @sign between the powers of two in @value, which is not 0. */
char *nim_dup_powers (guint64 value, const char *sign);
/* The name of that column: "8s", or "2¹⁹". */
char *nim_dup_column_name (guint column);

/* Reads a row name at *@text and moves *@text past it. */
gboolean nim_parse_row_name (const char **text, guint *row);

/* A number with the same plural form as @count in every language, small enough for gettext. */
gulong nim_plural (guint64 count);

typedef enum {
  NIM_LIST_AND,   /* 1, 2 and 3 */
  NIM_LIST_OR,    /* 1, 2 or 3 */
  NIM_LIST_COMMA, /* 1, 2, 3 */
} NimListStyle;

/* The words of a list. Long lists are cut short, so that no sentence grows with its position. */
typedef struct {
  GPtrArray *items;
  guint length;
  char *joined[NIM_LIST_COMMA + 1];
} NimList;

void nim_list_add (NimList *list, const char *item);
/* The list owns the result. */
const char *nim_list_join (NimList *list, NimListStyle style);
void nim_list_clear (NimList *list);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (NimList, nim_list_clear)

/* Appends @item, after @separator unless @text is still empty. Nothing is cut short. */
void nim_append_item (GString *text, const char *separator, const char *item);

/* The first @length bytes of @text, shortened and made valid, for quoting in a message. */
char *nim_excerpt (const char *text, gsize length);

/* Whether @typed is @word but for a few letters added, dropped, changed or swapped. */
gboolean nim_is_slip_for (const char *typed, const char *word);

/* @text with its symbols written as words, for a screen reader. */
char *nim_spoken (const char *text);
