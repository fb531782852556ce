/* A lesson file as a tree of elements that know their lines, and the reading of their attributes.
 * Every error names its line, unless the program made the element. */

#pragma once

#include "game/nim-position.h"

typedef struct {
  char *name;
  int line;
  gboolean is_version_1;  /* Of the file that it is in. */
  GHashTable *attributes; /* Reading one removes it, so that those left over can be reported. */
  GString *text;          /* With white space collapsed, as xgettext does. */
  GPtrArray *children;
} NimXml;

NimXml *nim_xml_parse (const char *text, GError **error);
/* An element made by the program. @attributes alternate names and values, and end in NULL. */
NimXml *nim_xml_new (const char *name, const char *const *attributes);
NimXml *nim_xml_copy (const NimXml *self);
void nim_xml_free (NimXml *self);

/* Reports an error and returns FALSE. */
gboolean nim_xml_fail (const NimXml *self, GError **error, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
gboolean nim_xml_fail_child (const NimXml *self, const NimXml *child, GError **error);

/* Says of @self, and of all within it, that their positions are written as in version 1. */
void nim_xml_mark_version_1 (NimXml *self);
/* Reads a position that is written in @self. */
NimPosition *nim_xml_parse_position (const NimXml *self, const char *text, guint max_rows,
                                     GError **error);

/* Sets an attribute, or removes it if @value is NULL. */
void nim_xml_set (NimXml *self, const char *name, const char *value);
void nim_xml_remove_children (NimXml *self, const char *name);

/* NULL if the attribute is absent. */
char *nim_xml_take (NimXml *self, const char *name);
/* These leave their result alone if the attribute is absent. @words are separated by spaces, and
 * the result is the place of the one that was given. */
gboolean nim_xml_take_word (NimXml *self, const char *name, const char *words, guint *index,
                            GError **error);
gboolean nim_xml_take_number (NimXml *self, const char *name, guint least, guint most,
                              guint *number, GError **error);
/* An id is required, and holds only small letters, digits and dashes. */
char *nim_xml_take_id (NimXml *self, GError **error);

/* Fails if @self or an element within it has an attribute that nothing read. */
gboolean nim_xml_check_all_read (const NimXml *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (NimXml, nim_xml_free)
