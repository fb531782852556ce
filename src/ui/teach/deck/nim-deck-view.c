/* Editing the deck. Its files are in nim-deck-files.c. */

#include <glib/gi18n.h>

#include "learn/nim-course.h"
#include "ui/nim-activity.h"
#include "ui/nim-adaptive.h"
#include "ui/nim-speech.h"
#include "ui/nim-toasts.h"
#include "ui/nim-widgets.h"
#include "ui/teach/deck/nim-deck-view-private.h"

static void init_activity (NimActivityInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NimDeckView, nim_deck_view, GTK_TYPE_BOX,
                               G_IMPLEMENT_INTERFACE (NIM_TYPE_ACTIVITY, init_activity))

NimDocument *
nim_deck_view_get_document (NimDeckView *self)
{
  return self->document;
}

/* NULL in an empty deck. */
static NimSlide *
get_selected (NimDeckView *self)
{
  return gtk_single_selection_get_selected_item (self->selection);
}

static guint
get_index (NimDeckView *self)
{
  return gtk_single_selection_get_selected (self->selection);
}

static guint
get_length (NimDeckView *self)
{
  return nim_document_get_slides (self->document)->len;
}

char *
nim_deck_view_dup_summary (guint length, gboolean modified)
{
  if (length == 0 && !modified)
    return g_strdup (_ ("No slides yet"));
  return g_strdup_printf (modified
                              ? ngettext ("%u slide, not saved", "%u slides, not saved", length)
                              : ngettext ("%u slide", "%u slides", length),
                          length);
}

static char *
dup_subtitle (NimDeckView *self, guint length, gboolean modified)
{
  return nim_deck_view_dup_summary (length, modified);
}

static void
update_actions (NimDeckView *self)
{
  NimSlide *slide = get_selected (self);
  gboolean saving = nim_document_is_saving (self->document);
  const NimActionState enabled[] = {
    { "remove", slide != NULL },
    { "duplicate", slide != NULL },
    { "move-up", slide != NULL && get_index (self) > 0 },
    { "move-down", slide != NULL && get_index (self) + 1 < get_length (self) },
    { "play", slide != NULL && slide->position != NULL },
    { "save", !saving && (slide != NULL || nim_document_is_modified (self->document)) },
    { "save-as", !saving && slide != NULL },
    { NULL },
  };

  nim_actions_enable (self->actions, enabled);
}

static void
on_selected (NimDeckView *self)
{
  if (self->busy)
    return;

  nim_slide_editor_set_slide (self->editor, get_selected (self));
  update_actions (self);
}

/* After any other change, the toast's button would undo the wrong thing. */
static void
on_changed (NimDeckView *self)
{
  if (self->offers_undo)
    nim_toasts_dismiss (self->toasts, FALSE);
  self->offers_undo = FALSE;
  update_actions (self);
}

void
nim_deck_view_select (NimDeckView *self, guint index)
{
  guint length = get_length (self);

  nim_widget_rescue_focus (GTK_WIDGET (self));
  if (length > 0) {
    /* Translators: which position or page of a talk this is. */
    g_autofree char *place = g_strdup_printf (_ ("%u of %u"), MIN (index, length - 1) + 1, length);

    nim_list_view_select (self->list, MIN (index, length - 1));
    nim_announce (GTK_WIDGET (self), place);
  }
  on_selected (self);
  nim_widget_rescue_focus (GTK_WIDGET (self));
}

static void
on_edited (NimDeckView *self, NimSlide *edited)
{
  guint index = get_index (self);

  self->busy = TRUE;
  nim_document_replace (self->document, index, edited);
  gtk_single_selection_set_selected (self->selection, index);
  self->busy = FALSE;
  update_actions (self);
}

void
nim_deck_view_hide_notes (NimDeckView *self)
{
  nim_slide_editor_hide_note (self->editor);
}

static guint
get_place_to_add (NimDeckView *self)
{
  return get_length (self) > 0 ? get_index (self) + 1 : 0;
}

void
nim_deck_view_add (NimDeckView *self, NimSlide *slide)
{
  guint index = get_place_to_add (self);

  nim_document_insert (self->document, index, slide);
  nim_deck_view_select (self, index);
}

static void
edit (NimDeckView *self)
{
  if (get_length (self) > 0)
    gtk_widget_grab_focus (GTK_WIDGET (self->editor));
}

static void
add_position (NimDeckView *self)
{
  g_signal_emit_by_name (self, "add");
  edit (self);
}

/* A new slide starts as an example, so that its preview has something to show. */
static void
add (NimDeckView *self, NimSlideKind kind)
{
  const char *examples[NIM_N_SLIDE_KINDS] = {
    [NIM_SLIDE_WORDS] = "",         [NIM_SLIDE_LESSON] = nim_course_get ()->lessons->pdata[0],
    [NIM_SLIDE_RESULT] = "bouton",  [NIM_SLIDE_VALUES] = "sub{1,2}",
    [NIM_SLIDE_GRAPH] = "nim(2,2)",
  };
  g_autoptr (NimSlide) slide = nim_slide_new_of_kind (kind, examples[kind], NULL);

  nim_deck_view_add (self, slide);
  edit (self);
}

static void
duplicate (NimDeckView *self)
{
  g_autoptr (NimSlide) copy = nim_slide_with_subject (get_selected (self), get_selected (self));

  nim_deck_view_add (self, copy);
  edit (self);
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (NimDeckView) self = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  g_autofree char *remarks = NULL;
  g_autoptr (GError) error = NULL;
  guint index, length;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  index = get_place_to_add (self);
  length = get_length (self);
  if (nim_document_paste (self->document, index, text != NULL ? text : "", &remarks, &error))
    nim_deck_view_select (self, index + (get_length (self) - length) - 1);
  nim_toast_problem (self->toasts, _ ("What you copied could not be pasted"), error);
  if (remarks != NULL)
    nim_toast (self->toasts, remarks);
}

static void
paste (NimDeckView *self)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), NULL, on_pasted,
                                 g_object_ref (self));
}

static void
remove_slide (NimDeckView *self)
{
  guint index = get_index (self);

  nim_document_remove (self->document, index);
  nim_deck_view_select (self, index);
  nim_toast_with_button (self->toasts, _ ("Slide deleted"), _ ("Undo"), "deck.undo");
  self->offers_undo = TRUE;
}

gboolean
nim_deck_view_move (NimDeckView *self, NimSlide *slide, guint index)
{
  guint from;

  if (!g_ptr_array_find (nim_document_get_slides (self->document), slide, &from) || from == index)
    return FALSE;

  nim_document_move (self->document, from, index);
  nim_deck_view_select (self, index);
  return TRUE;
}

static void
move (NimDeckView *self, int direction)
{
  nim_deck_view_move (self, get_selected (self), get_index (self) + (guint) direction);
}

static void
undo (NimDeckView *self)
{
  nim_deck_view_select (self, nim_document_undo (self->document));
}

static void
redo (NimDeckView *self)
{
  nim_deck_view_select (self, nim_document_redo (self->document));
}

static void
play (NimDeckView *self)
{
  NimSlide *slide = get_selected (self);

  if (slide->position != NULL)
    g_signal_emit_by_name (self, "play", slide);
}

static void
select_neighbour (NimDeckView *self, int direction)
{
  nim_deck_view_select (self, (guint) MAX ((int) get_index (self) + direction, 0));
}

static gboolean
nim_deck_view_grab_focus (GtkWidget *widget)
{
  NimDeckView *self = NIM_DECK_VIEW (widget);
  GtkWidget *shown = get_length (self) > 0 ? GTK_WIDGET (self->list) : self->empty;

  return gtk_widget_get_focus_child (shown) != NULL ||
         gtk_widget_child_focus (shown, GTK_DIR_TAB_FORWARD);
}

static gboolean
nim_deck_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return nim_widget_focus_past_list (widget, NIM_DECK_VIEW (widget)->list, direction);
}

static void
describe (NimActivity *activity, NimSubject *subject)
{
  NimSlide *slide = get_selected (NIM_DECK_VIEW (activity));

  if (slide != NULL && slide->position != NULL) {
    subject->position = nim_position_ref (slide->position);
    subject->title = g_strdup (slide->title);
  }
  subject->slide = slide != NULL ? nim_slide_with_subject (slide, slide) : NULL;
  subject->help_page = "decks";
}

static NimSlide *
get_slide_of (GPtrArray *cues, guint index)
{
  return ((NimCue *) cues->pdata[index])->slide;
}

/* How many of @cues belong to the slides before the one at @index. */
static guint
count_cues_before (GPtrArray *cues, GPtrArray *slides, guint index)
{
  guint count = 0;

  for (guint i = 0; i < index; i++) {
    while (count < cues->len && get_slide_of (cues, count) == slides->pdata[i])
      count++;
  }
  return count;
}

static gboolean
has_problem (gconstpointer slide, gconstpointer unused)
{
  return nim_slide_has_problem (slide);
}

static NimTalk *
new_talk (NimActivity *activity, gboolean from_here, char **title)
{
  NimDeckView *self = NIM_DECK_VIEW (activity);
  GPtrArray *slides = nim_document_get_slides (self->document);
  g_autoptr (GPtrArray) cues = nim_cues_from_slides (slides);
  gboolean goes_on = get_selected (self) == self->left_at;
  guint first = 0;

  if (cues->len == 0)
    return NULL;
  if (g_ptr_array_find_with_equal_func (slides, NULL, has_problem, NULL))
    nim_toast (self->toasts, _ ("The lines that cannot be read are left out"));

  if (from_here || goes_on)
    first =
        MIN (count_cues_before (cues, slides, get_index (self)) + (goes_on ? self->left_cue : 0),
             cues->len - 1);
  *title = nim_document_dup_title (self->document);
  return nim_talk_new (g_steal_pointer (&cues), first);
}

/* A clicker may have sent Escape by accident, so the next talk goes on from here. */
static void
catch_up (NimActivity *activity, NimTalk *talk)
{
  NimDeckView *self = NIM_DECK_VIEW (activity);
  GPtrArray *slides = nim_document_get_slides (self->document);
  GPtrArray *cues = nim_talk_get_cues (talk);
  guint cue = nim_talk_get_cue (talk);
  NimSlide *unfinished = cue + 1 < cues->len ? get_slide_of (cues, cue) : NULL;
  guint index;

  g_set_object (&self->left_at, unfinished);
  if (g_ptr_array_find (slides, get_slide_of (cues, cue), &index)) {
    self->left_cue = cue - count_cues_before (cues, slides, index);
    nim_deck_view_select (self, index);
  }
}

static void
init_activity (NimActivityInterface *iface)
{
  iface->describe = describe;
  iface->new_talk = new_talk;
  iface->catch_up = catch_up;
}

static void
nim_deck_view_dispose (GObject *object)
{
  NimDeckView *self = NIM_DECK_VIEW (object);

  self->busy = TRUE;
  nim_deck_view_clear_files (self);
  g_clear_object (&self->left_at);

  G_OBJECT_CLASS (nim_deck_view_parent_class)->dispose (object);
}

static void
nim_deck_view_class_init (NimDeckViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_deck_view_dispose;
  widget_class->focus = nim_deck_view_focus;
  widget_class->grab_focus = nim_deck_view_grab_focus;
  g_signal_new ("add", NIM_TYPE_DECK_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  g_signal_new ("play", NIM_TYPE_DECK_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                NIM_TYPE_SLIDE);

  g_type_ensure (NIM_TYPE_SLIDE_EDITOR);
  g_type_ensure (NIM_TYPE_DOCUMENT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/teach/deck/nim-deck-view.ui");
  gtk_widget_class_bind_template_child (widget_class, NimDeckView, document);
  gtk_widget_class_bind_template_child (widget_class, NimDeckView, extras);
  gtk_widget_class_bind_template_child (widget_class, NimDeckView, more);
  gtk_widget_class_bind_template_child (widget_class, NimDeckView, paper_menu);
  gtk_widget_class_bind_template_child (widget_class, NimDeckView, empty);
  gtk_widget_class_bind_template_child (widget_class, NimDeckView, full);
  gtk_widget_class_bind_template_child (widget_class, NimDeckView, list);
  gtk_widget_class_bind_template_child (widget_class, NimDeckView, selection);
  gtk_widget_class_bind_template_child (widget_class, NimDeckView, editor);
  gtk_widget_class_bind_template_callback (widget_class, dup_subtitle);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, nim_deck_row_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, edit);
}

/* A narrow window has no room for Save and Hand Out, so the deck's menu does their jobs. */
static void
fold_extras_when_narrow (NimDeckView *self)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  g_menu_append_section (menu, NULL, gtk_menu_button_get_menu_model (self->more));
  g_menu_append_section (menu, NULL, self->paper_menu);
  nim_adaptive_set (self->more, "menu-model", menu, NULL);
  nim_adaptive_set (self->extras, "visible", FALSE, NULL);
}

static void
nim_deck_view_init (NimDeckView *self)
{
  /* Ctrl+Z undoes a change to the deck, even while a text field has the focus. */
  static const NimCommand commands[] = {
    { "add", G_CALLBACK (add_position), "<Control>d", NIM_COMMAND_FIRST },
    { "add-words", G_CALLBACK (add), "<Control>m", .argument = NIM_SLIDE_WORDS },
    { "add-lesson", G_CALLBACK (add), .argument = NIM_SLIDE_LESSON },
    { "add-result", G_CALLBACK (add), .argument = NIM_SLIDE_RESULT },
    { "add-values", G_CALLBACK (add), .argument = NIM_SLIDE_VALUES },
    { "add-graph", G_CALLBACK (add), .argument = NIM_SLIDE_GRAPH },
    { "duplicate", G_CALLBACK (duplicate) },
    { "paste", G_CALLBACK (paste), "<Control>v" },
    { "remove", G_CALLBACK (remove_slide), "Delete" },
    { "move-up", G_CALLBACK (move), "<Alt>Up", NIM_COMMAND_FIRST, -1 },
    { "move-down", G_CALLBACK (move), "<Alt>Down", NIM_COMMAND_FIRST, 1 },
    { "undo", G_CALLBACK (undo), "<Control>z", NIM_COMMAND_FIRST },
    { "redo", G_CALLBACK (redo), "<Control><Shift>z|<Control>y", NIM_COMMAND_FIRST },
    { "next", G_CALLBACK (select_neighbour), "Page_Down", NIM_COMMAND_FIRST, 1 },
    { "previous", G_CALLBACK (select_neighbour), "Page_Up", NIM_COMMAND_FIRST, -1 },
    { "type-position", G_CALLBACK (edit), "<Control>l" },
    { "play", G_CALLBACK (play), "<Control>Return", NIM_COMMAND_FIRST },
    { "save", G_CALLBACK (nim_deck_view_save), "<Control>s" },
    { "save-as", G_CALLBACK (nim_deck_view_save), "<Control><Shift>s", .argument = TRUE },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  nim_adaptive_stack (self->full);
  fold_extras_when_narrow (self);
  self->actions =
      nim_widget_add_commands (GTK_WIDGET (self), "deck", commands, G_N_ELEMENTS (commands));
  nim_actions_bind (self->actions, "undo", self->document, "can-undo");
  nim_actions_bind (self->actions, "redo", self->document, "can-redo");
  g_signal_connect_object (self->document, "notify::modified", G_CALLBACK (on_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->document, "notify::saving", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);
}

NimDeckView *
nim_deck_view_new (AdwToastOverlay *toasts)
{
  NimDeckView *self = g_object_new (NIM_TYPE_DECK_VIEW, NULL);

  self->toasts = toasts;
  gtk_widget_insert_action_group (GTK_WIDGET (toasts), "deck", G_ACTION_GROUP (self->actions));
  nim_deck_view_init_files (self);
  nim_deck_view_select (self, 0);
  return self;
}
