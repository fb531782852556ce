#include "rules/sites/nim-arrows.h"

#include <glib/gi18n.h>

#define LONGEST_NAME 12

/* A vertex while the text is being read. */
typedef struct {
  char *name;
  GPtrArray *targets; /* Node */
  enum {
    UNSEEN,
    ON_PATH,
    DONE
  } state;
  guint height; /* The most arrows that can be followed from it. */
  guint number;
} Node;

typedef struct {
  const char *text;
  NimSpan *where; /* What was read last. */
  GPtrArray *nodes;
  GHashTable *by_name;
  guint n_arrows;
} Reader;

static void
free_node (gpointer data)
{
  Node *node = data;

  g_free (node->name);
  g_ptr_array_unref (node->targets);
  g_free (node);
}

static const char *
skip_spaces (const char *next, const char *also)
{
  while (*next != '\0' && (g_unichar_isspace (g_utf8_get_char (next)) || strchr (also, *next)))
    next = g_utf8_next_char (next);

  return next;
}

static void
find_name_after (const char *text, const char *separators, NimSpan *span)
{
  const char *next = skip_spaces (text + span->end, separators);

  span->start = (gsize) (next - text);
  while (g_unichar_isalnum (g_utf8_get_char (next)))
    next = g_utf8_next_char (next);
  span->end = (gsize) (next - text);
}

void
nim_arrows_find_name (const char *text, NimSpan *span)
{
  find_name_after (text, ",;", span);
}

static gboolean
skip_arrow (Reader *self)
{
  const char *next = skip_spaces (self->text + self->where->end, "");
  const char *head = next + strspn (next, "-");
  gboolean is_sign = head == next && strncmp (next, "→", strlen ("→")) == 0;

  if (*head != '>' && !is_sign)
    return FALSE;

  self->where->end = (gsize) (g_utf8_next_char (head) - self->text);
  return TRUE;
}

static gboolean
fail_too_large (GError **error)
{
  return nim_fail (error, NIM_ERROR_LIMIT,
                   /* Translators: the numbers are 1000 and 10000. */
                   _ ("The limit for a graph is %u vertices and %u arrows."), NIM_MAX_VERTICES,
                   NIM_MAX_ARROWS);
}

/* The vertex whose name has just been found. */
static Node *
read_node (Reader *self, GError **error)
{
  g_autofree char *name =
      g_strndup (self->text + self->where->start, self->where->end - self->where->start);
  Node *node = g_hash_table_lookup (self->by_name, name);

  if (node != NULL)
    return node;

  if (*name == '\0') {
    if (self->text[self->where->end] != '\0')
      self->where->end = (gsize) (g_utf8_next_char (self->text + self->where->end) - self->text);
    nim_fail (error, NIM_ERROR_SYNTAX,
              _ ("A vertex’s name is needed here. Names are letters and digits, and “>” is an "
                 "arrow, as in graph{a>b,a>c}(a)."));
  } else if (g_utf8_strlen (name, -1) > LONGEST_NAME) {
    /* Translators: the placeholder is the limit, 12. */
    nim_fail (error, NIM_ERROR_LIMIT, _ ("The limit for a vertex’s name is %d characters."),
              LONGEST_NAME);
  } else if (self->nodes->len == NIM_MAX_VERTICES) {
    fail_too_large (error);
  } else {
    node = g_new (Node, 1);
    *node = (Node){ g_steal_pointer (&name), g_ptr_array_new () };
    g_ptr_array_add (self->nodes, node);
    g_hash_table_insert (self->by_name, node->name, node);
  }

  return node;
}

/* Reads "a", "a>b" or "a>b>c". @source is where the last arrow so far starts, or NULL. */
static gboolean
read_chain (Reader *self, const Node **source, GError **error)
{
  Node *from = read_node (self, error);
  guint before = self->n_arrows;

  while (from != NULL && skip_arrow (self)) {
    Node *to;

    find_name_after (self->text, "", self->where);
    to = read_node (self, error);
    if (to != NULL && self->n_arrows++ == NIM_MAX_ARROWS)
      return fail_too_large (error);
    if (to != NULL && !g_ptr_array_find (from->targets, to, NULL))
      g_ptr_array_add (from->targets, to);
    *source = from;
    from = to;
  }

  if (from == NULL || self->n_arrows > before || *source == NULL)
    return from != NULL;
  return nim_fail (error, NIM_ERROR_AMBIGUOUS,
                   /* Translators: %1$s and %2$s are the names of vertices. */
                   _ ("“%1$s” could be the end of another arrow, or a vertex with none. Write "
                      "%2$s>%1$s for an arrow, or put a lone vertex before all the arrows."),
                   from->name, (*source)->name);
}

static gboolean
fail_cycle (GPtrArray *path, const Node *again, GError **error)
{
  g_autoptr (GString) cycle = g_string_new (NULL);
  guint first = 0;

  g_ptr_array_find (path, again, &first);
  for (guint i = first; i < path->len; i++) {
    if (i < first + 8 || i + 2 >= path->len)
      g_string_append_printf (cycle, "%s → ", ((Node *) path->pdata[i])->name);
    else if (i == first + 8)
      g_string_append (cycle, "… → ");
  }
  g_string_append (cycle, again->name);

  return nim_fail (error, NIM_ERROR_SYNTAX,
                   /* Translators: %s is like "a → b → a". */
                   _ ("The arrows %s make a cycle, so the game might never end."), cycle->str);
}

/* Finds the height of @node, which is reached along @path. */
static gboolean
measure (Node *node, GPtrArray *path, GError **error)
{
  if (node->state != UNSEEN)
    return node->state == DONE || fail_cycle (path, node, error);

  node->state = ON_PATH;
  g_ptr_array_add (path, node);
  for (guint i = 0; i < node->targets->len; i++) {
    Node *target = node->targets->pdata[i];

    if (!measure (target, path, error))
      return FALSE;
    node->height = MAX (node->height, target->height + 1);
  }
  g_ptr_array_remove_index (path, path->len - 1);
  node->state = DONE;

  return TRUE;
}

/* Shorter names first, so that v2 comes before v10. */
static int
compare_names (const char *a, const char *b)
{
  return strlen (a) != strlen (b) ? (int) strlen (a) - (int) strlen (b) : strcmp (a, b);
}

static int
compare_nodes (gconstpointer a, gconstpointer b)
{
  const Node *x = *(Node *const *) a;
  const Node *y = *(Node *const *) b;

  return x->height != y->height ? (int) x->height - (int) y->height
                                : compare_names (y->name, x->name);
}

static void
fill_vertex (NimArrows *self, Node *node)
{
  NimVertex *vertex = &self->vertices[node->number];
  gboolean reached[NIM_MAX_VERTICES + 1] = { FALSE };

  *vertex = (NimVertex){ g_strdup (node->name), g_array_new (FALSE, FALSE, sizeof (guint)) };
  g_ptr_array_sort (node->targets, compare_nodes);
  for (guint i = node->targets->len; i-- > 0;) {
    guint number = ((Node *) node->targets->pdata[i])->number;

    g_array_append_val (vertex->targets, number);
    reached[self->vertices[number].value] = TRUE;
  }
  while (reached[vertex->value])
    vertex->value++;
}

NimArrows *
nim_arrows_parse (const char *text, NimSpan *where, GError **error)
{
  g_autoptr (GPtrArray) nodes = g_ptr_array_new_with_free_func (free_node);
  g_autoptr (GHashTable) by_name = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) path = g_ptr_array_new ();
  Reader reader = { text, where, nodes, by_name };
  const Node *source = NULL;
  NimArrows *self;

  *where = (NimSpan){ 0 };
  for (nim_arrows_find_name (text, where); text[where->start] != '\0' || nodes->len == 0;
       nim_arrows_find_name (text, where)) {
    if (!read_chain (&reader, &source, error))
      return NULL;
  }

  *where = (NimSpan){ 0, strlen (text) };
  for (guint i = 0; i < nodes->len; i++) {
    if (!measure (nodes->pdata[i], path, error))
      return NULL;
  }

  g_ptr_array_sort (nodes, compare_nodes);
  self = g_malloc0 (sizeof *self + nodes->len * sizeof (NimVertex));
  for (; self->n_vertices < nodes->len; self->n_vertices++) {
    ((Node *) nodes->pdata[self->n_vertices])->number = self->n_vertices;
    fill_vertex (self, nodes->pdata[self->n_vertices]);
  }
  return self;
}

void
nim_arrows_free (NimArrows *self)
{
  for (guint i = 0; i < self->n_vertices; i++) {
    g_free (self->vertices[i].name);
    g_array_unref (self->vertices[i].targets);
  }
  g_free (self);
}

guint
nim_arrows_find (const NimArrows *self, const char *name)
{
  for (guint i = 0; i < self->n_vertices; i++) {
    if (g_str_equal (self->vertices[i].name, name))
      return i;
  }

  return NIM_NO_SITE;
}

gboolean
nim_arrows_lead (const NimArrows *self, guint from, guint to)
{
  const GArray *targets = self->vertices[from].targets;

  for (guint i = 0; i < targets->len; i++) {
    if (g_array_index (targets, guint, i) == to)
      return TRUE;
  }

  return FALSE;
}

/* A link to NIM_NO_SITE is a lone vertex, and those come first. */
static int
compare_links (gconstpointer a, gconstpointer b, gpointer data)
{
  const NimVertex *vertices = data;
  const NimLink *x = a;
  const NimLink *y = b;

  if ((x->to == NIM_NO_SITE) != (y->to == NIM_NO_SITE))
    return x->to == NIM_NO_SITE ? -1 : 1;
  if (x->from != y->from || x->to == NIM_NO_SITE)
    return compare_names (vertices[x->from].name, vertices[y->from].name);
  return compare_names (vertices[x->to].name, vertices[y->to].name);
}

static GArray *
list_links (const NimArrows *self, guint dropped, NimLink toggled)
{
  GArray *links = g_array_new (FALSE, FALSE, sizeof (NimLink));
  gboolean linked[NIM_MAX_VERTICES] = { FALSE };

  if (toggled.from != NIM_NO_SITE && !nim_arrows_lead (self, toggled.from, toggled.to))
    g_array_append_val (links, toggled);
  for (guint from = 0; from < self->n_vertices; from++) {
    for (guint i = 0; from != dropped && i < self->vertices[from].targets->len; i++) {
      NimLink link = { from, g_array_index (self->vertices[from].targets, guint, i) };

      if (link.to != dropped && (link.from != toggled.from || link.to != toggled.to))
        g_array_append_val (links, link);
    }
  }

  for (guint i = 0; i < links->len; i++) {
    linked[g_array_index (links, NimLink, i).from] = TRUE;
    linked[g_array_index (links, NimLink, i).to] = TRUE;
  }
  for (guint from = 0; from < self->n_vertices; from++) {
    if (!linked[from] && from != dropped)
      g_array_append_vals (links, &(NimLink){ from, NIM_NO_SITE }, 1);
  }

  return links;
}

char *
nim_arrows_dup_changed (const NimArrows *self, guint dropped, NimLink toggled)
{
  g_autoptr (GArray) links = list_links (self, dropped, toggled);
  GString *text = g_string_new (NULL);

  g_array_sort_with_data (links, compare_links, (gpointer) self->vertices);
  for (guint i = 0; i < links->len; i++) {
    const NimLink *link = &g_array_index (links, NimLink, i);

    g_string_append_printf (text, "%s%s", i > 0 ? "," : "", self->vertices[link->from].name);
    if (link->to != NIM_NO_SITE)
      g_string_append_printf (text, ">%s", self->vertices[link->to].name);
  }

  return g_string_free (text, FALSE);
}

char *
nim_arrows_to_string (const NimArrows *self)
{
  return nim_arrows_dup_changed (self, NIM_NO_SITE, (NimLink){ NIM_NO_SITE, NIM_NO_SITE });
}
