#include "ui/learn/nim-learn-page.h"

#include <glib/gi18n.h>

#include "ui/learn/nim-course-view.h"
#include "ui/learn/nim-lesson-view.h"
#include "ui/learn/nim-module-view.h"
#include "ui/learn/nim-notebook-view.h"
#include "ui/learn/nim-practice-view.h"
#include "ui/nim-activity.h"
#include "ui/nim-toasts.h"
#include "ui/nim-widgets.h"

struct _NimLearnPage {
  AdwBin parent_instance;

  GtkWidget *header;
  AdwButtonContent *header_content;
  GtkWidget *views;
  NimCourseView *course_view;
  NimModuleView *module_view;
  NimLessonView *lesson_view;

  NimPracticeView *practice_view; /* NULL until it is first wanted, as is the notebook. */
  NimNotebookView *notebook_view;
  GtkWidget *shown;
  gboolean returns_to_lesson; /* The notebook was opened from there. */
  AdwToastOverlay *toasts;
  GSimpleActionGroup *actions;
  NimProgress *progress;
  NimRecord *record;
};

static void init_activity (NimActivityInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (NimLearnPage, nim_learn_page, ADW_TYPE_BIN,
                               G_IMPLEMENT_INTERFACE (NIM_TYPE_ACTIVITY, init_activity))

static void
show (NimLearnPage *self, gpointer view)
{
  self->returns_to_lesson =
      view == self->notebook_view &&
      (self->returns_to_lesson || self->shown == GTK_WIDGET (self->lesson_view));
  self->shown = view;
  for (GtkWidget *other = gtk_widget_get_first_child (self->views); other != NULL;
       other = gtk_widget_get_next_sibling (other))
    gtk_widget_set_visible (other, other == view);
  nim_action_enable (self->actions, "back", view != self->course_view);
  adw_button_content_set_label (self->header_content,
                                self->returns_to_lesson ? _ ("Lesson") : _ ("Lessons"));
}

static void
show_contents (NimLearnPage *self)
{
  nim_course_view_update (self->course_view, self->progress);
  show (self, self->course_view);
  gtk_widget_grab_focus (GTK_WIDGET (self->course_view));
}

static void
go_back (NimLearnPage *self)
{
  if (self->returns_to_lesson) {
    show (self, self->lesson_view);
    gtk_widget_grab_focus (GTK_WIDGET (self->lesson_view));
  } else {
    show_contents (self);
  }
}

static void
on_module (GSimpleAction *action, GVariant *index, gpointer data)
{
  NimLearnPage *self = data;
  const GPtrArray *modules = nim_course_get ()->modules;

  if (g_variant_get_uint32 (index) >= modules->len)
    return;

  nim_module_view_show (self->module_view, modules->pdata[g_variant_get_uint32 (index)],
                        self->progress);
  show (self, self->module_view);
  gtk_widget_grab_focus (GTK_WIDGET (self->module_view));
}

static void
on_notebook (GSimpleAction *action, GVariant *id, gpointer data)
{
  NimLearnPage *self = data;

  if (self->notebook_view == NULL) {
    self->notebook_view = nim_notebook_view_new ();
    gtk_box_append (GTK_BOX (self->views), GTK_WIDGET (self->notebook_view));
  }

  show (self, self->notebook_view);
  nim_notebook_view_turn_to (self->notebook_view, g_variant_get_string (id, NULL));
}

void
nim_learn_page_practise (NimLearnPage *self)
{
  if (self->practice_view == NULL) {
    self->practice_view = nim_practice_view_new (self->progress);
    gtk_box_append (GTK_BOX (self->views), GTK_WIDGET (self->practice_view));
  }

  show (self, self->practice_view);
  gtk_widget_grab_focus (GTK_WIDGET (self->practice_view));
}

void
nim_learn_page_open (NimLearnPage *self, const NimLesson *lesson)
{
  show (self, self->lesson_view);
  nim_lesson_view_open (self->lesson_view,
                        nim_study_new (lesson, self->progress, self->record, g_random_int ()));
}

static void
on_lesson (GSimpleAction *action, GVariant *id, gpointer self)
{
  const NimLesson *lesson =
      nim_course_get_lesson (nim_course_get (), g_variant_get_string (id, NULL));

  if (lesson != NULL)
    nim_learn_page_open (self, lesson);
}

static void
on_unlist (GSimpleAction *action, GVariant *id, gpointer self)
{
  nim_progress_unlist_own_lesson (NIM_LEARN_PAGE (self)->progress, g_variant_get_string (id, NULL));
  gtk_widget_grab_focus (self);
  show_contents (self);
}

static void
choose_file (GtkWidget *page)
{
  gtk_widget_activate_action (page, "teach.open", NULL);
}

static void
on_can_restore_changed (NimLearnPage *self)
{
  gboolean can_restore = nim_progress_can_restore (self->progress);

  nim_action_enable (self->actions, "undo-reset", can_restore);
  nim_course_view_update (self->course_view, self->progress);
  if (can_restore)
    nim_toast_with_button (self->toasts, _ ("Lessons and practice start afresh"), _ ("Undo"),
                           "learn.undo-reset");
  else
    nim_toasts_dismiss (self->toasts, FALSE);
}

static void
reset (NimLearnPage *self)
{
  nim_progress_reset (self->progress);
}

static void
undo_reset (NimLearnPage *self)
{
  nim_progress_restore (self->progress);
  nim_toast (self->toasts, _ ("Your progress is back"));
}

GActionGroup *
nim_learn_page_get_actions (NimLearnPage *self)
{
  return G_ACTION_GROUP (self->actions);
}

static gboolean
nim_learn_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (NIM_LEARN_PAGE (widget)->shown);
}

/* The lesson's page or the notebook's result that is in view; or NULL. */
static NimSlide *
new_slide (NimLearnPage *self)
{
  const NimLesson *lesson = nim_lesson_view_get_lesson (self->lesson_view);
  const NimResult *result = self->shown == GTK_WIDGET (self->notebook_view)
                                ? nim_notebook_view_get_result (self->notebook_view)
                                : NULL;

  if (self->shown == GTK_WIDGET (self->lesson_view))
    return nim_slide_new_from_lesson (
        lesson, lesson->pages->pdata[nim_lesson_view_get_page (self->lesson_view)], NULL);
  return result != NULL ? nim_slide_new_of_kind (NIM_SLIDE_RESULT, result->id, NULL) : NULL;
}

static void
describe (NimActivity *activity, NimSubject *subject)
{
  NimLearnPage *self = NIM_LEARN_PAGE (activity);

  if (self->shown == GTK_WIDGET (self->lesson_view)) {
    subject->step = nim_lesson_view_dup_step (self->lesson_view);
    subject->lesson = nim_lesson_ref (nim_lesson_view_get_lesson (self->lesson_view));
  } else if (self->shown == GTK_WIDGET (self->practice_view)) {
    subject->step = nim_practice_view_dup_step (self->practice_view);
  }
  subject->is_notebook = self->shown == GTK_WIDGET (self->notebook_view);
  subject->slide = new_slide (self);
  subject->help_page = "course";
}

/* A lesson is always taken up at its page. */
static NimTalk *
new_talk (NimActivity *activity, gboolean from_here, char **title)
{
  NimLearnPage *self = NIM_LEARN_PAGE (activity);
  const NimLesson *lesson = nim_lesson_view_get_lesson (self->lesson_view);

  if (self->shown != GTK_WIDGET (self->lesson_view))
    return NULL;

  *title = g_strdup (lesson->title);
  return nim_talk_new (nim_cues_from_lesson (lesson), nim_lesson_view_get_page (self->lesson_view));
}

static void
catch_up (NimActivity *activity, NimTalk *talk)
{
  NimLessonView *view = NIM_LEARN_PAGE (activity)->lesson_view;

  if (nim_lesson_view_get_page (view) != nim_talk_get_cue (talk))
    nim_lesson_view_show_page (view, nim_talk_get_cue (talk));
}

static GtkWidget *
get_header (NimActivity *activity)
{
  return NIM_LEARN_PAGE (activity)->header;
}

static void
init_activity (NimActivityInterface *iface)
{
  iface->get_header = get_header;
  iface->describe = describe;
  iface->new_talk = new_talk;
  iface->catch_up = catch_up;
}

static void
nim_learn_page_dispose (GObject *object)
{
  NimLearnPage *self = NIM_LEARN_PAGE (object);

  G_OBJECT_CLASS (nim_learn_page_parent_class)->dispose (object);
  g_clear_object (&self->record);
  g_clear_object (&self->progress);
}

static void
nim_learn_page_class_init (NimLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = nim_learn_page_dispose;
  widget_class->grab_focus = nim_learn_page_grab_focus;
  widget_class->focus = nim_widget_focus_children;

  g_type_ensure (NIM_TYPE_COURSE_VIEW);
  g_type_ensure (NIM_TYPE_LESSON_VIEW);
  g_type_ensure (NIM_TYPE_MODULE_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/learn/nim-learn-page.ui");
  gtk_widget_class_bind_template_child (widget_class, NimLearnPage, header);
  gtk_widget_class_bind_template_child (widget_class, NimLearnPage, views);
  gtk_widget_class_bind_template_child (widget_class, NimLearnPage, course_view);
  gtk_widget_class_bind_template_child (widget_class, NimLearnPage, lesson_view);
  gtk_widget_class_bind_template_child (widget_class, NimLearnPage, module_view);
  gtk_widget_class_bind_template_child (widget_class, NimLearnPage, header_content);
}

static void
nim_learn_page_init (NimLearnPage *self)
{
  static const NimCommand commands[] = {
    { "back", G_CALLBACK (go_back), "Escape|<Alt>Left" },
    { "contents", G_CALLBACK (show_contents) },
    { "practice", G_CALLBACK (nim_learn_page_practise) },
    { "open", G_CALLBACK (choose_file) },
    { "reset", G_CALLBACK (reset) },
    { "undo-reset", G_CALLBACK (undo_reset) },
  };
  static const GActionEntry entries[] = {
    { "lesson", on_lesson, "s" },
    { "notebook", on_notebook, "s" },
    { "module", on_module, "u" },
    { "unlist", on_unlist, "s" },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions =
      nim_widget_add_commands (GTK_WIDGET (self), "learn", commands, G_N_ELEMENTS (commands));
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), entries, G_N_ELEMENTS (entries),
                                   self);
}

NimLearnPage *
nim_learn_page_new (NimProgress *progress, NimRecord *record, AdwToastOverlay *toasts)
{
  NimLearnPage *self = g_object_new (NIM_TYPE_LEARN_PAGE, NULL);

  self->toasts = toasts;
  self->record = g_object_ref (record);
  self->progress = g_object_ref (progress);
  g_signal_connect_object (progress, "notify::can-restore", G_CALLBACK (on_can_restore_changed),
                           self, G_CONNECT_SWAPPED);
  nim_action_enable (self->actions, "undo-reset", nim_progress_can_restore (progress));
  show_contents (self);
  return self;
}
