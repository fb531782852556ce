#include "ui/learn/nim-course-view.h"

#include <glib/gi18n.h>

#include "learn/nim-attempt.h"
#include "learn/nim-course.h"
#include "ui/learn/nim-course-widgets.h"
#include "ui/nim-adaptive.h"
#include "ui/nim-tile.h"
#include "ui/nim-widgets.h"

typedef struct {
  GtkWidget *tile;
  GtkBox *flames;
} ModuleTile;

struct _NimCourseView {
  AdwBin parent_instance;

  GtkWidget *next_card;
  NimThumbnail *picture;
  GtkLabel *place;
  GtkLabel *title;
  GtkLabel *teaser;
  NimStepBar *steps;
  GtkButton *resume;
  GtkLabel *summary;
  GtkGrid *modules;
  GtkWidget *tiles;
  GtkWidget *own_section;
  GtkListBox *own_lessons;
  GtkWidget *footer;
  GtkButton *reset;

  ModuleTile *module_tiles; /* In the order of the course. */
};

G_DEFINE_FINAL_TYPE (NimCourseView, nim_course_view, ADW_TYPE_BIN)

static void
update_next_card (NimCourseView *self, NimProgress *progress, const NimLesson *lesson)
{
  guint index;
  const NimCourseModule *module = nim_course_find_module (nim_course_get (), lesson->id, &index);
  /* Translators: the title of a part of the course, and a lesson's number in it. */
  g_autofree char *place = g_strdup_printf (_ ("%s, lesson %u"), module->title, index + 1);
  gboolean has_begun = nim_progress_has_begun (progress);
  g_autofree char *name = !has_begun ? g_strdup (_ ("Start the Course"))
                                     /* Translators: %s is a lesson's title. */
                                     : g_strdup_printf (_ ("Continue: %s"), lesson->title);

  nim_course_widgets_show_lesson (self->picture, lesson);
  gtk_label_set_text (self->place, place);
  gtk_label_set_text (self->title, lesson->title);
  gtk_label_set_text (self->teaser, lesson->teaser);
  nim_course_widgets_show_steps (self->steps, progress, lesson,
                                 nim_progress_get_place (progress, lesson));

  gtk_button_set_label (self->resume, has_begun ? _ ("Continue") : name);
  nim_accessible_set_name (self->resume, name);
  nim_actionable_set (self->resume, "learn.lesson", lesson->id);
}

static char *
dup_count (guint done, guint total)
{
  /* Translators: how many lessons are done, and how many there are. */
  return g_strdup_printf (ngettext ("%u of %u lesson done", "%u of %u lessons done", total), done,
                          total);
}

/* Returns how many of its lessons are done. */
static guint
update_module (const ModuleTile *self, const NimCourseModule *module, NimProgress *progress)
{
  g_autofree char *count = NULL;
  g_autofree char *name = NULL;
  GtkWidget *old;
  guint done = 0;

  while ((old = gtk_widget_get_first_child (GTK_WIDGET (self->flames))) != NULL)
    gtk_box_remove (self->flames, old);
  for (guint i = 0; i < module->lessons->len; i++) {
    NimFlame flame = nim_progress_get_flame_by_id (progress, module->lessons->pdata[i]);

    gtk_box_append (self->flames, nim_course_widgets_new_mark (flame));
    done += flame != NIM_FLAME_NONE;
  }

  count = dup_count (done, module->lessons->len);
  name = g_strjoin (", ", module->title, count, NULL);
  nim_accessible_set_name (self->tile, name);
  return done;
}

static void
update_modules (NimCourseView *self, NimProgress *progress, const NimLesson *next)
{
  NimCourse *course = nim_course_get ();
  const NimCourseModule *current =
      next != NULL ? nim_course_find_module (course, next->id, NULL) : NULL;
  g_autofree char *count = NULL;
  guint done = 0;

  for (guint i = 0; i < course->modules->len; i++) {
    done += update_module (&self->module_tiles[i], course->modules->pdata[i], progress);
    nim_widget_set_css_class (self->module_tiles[i].tile, "current",
                              course->modules->pdata[i] == current);
  }

  count = dup_count (done, course->lessons->len);
  gtk_label_set_text (self->summary, done > 0 ? count : _ ("Start anywhere you like"));
}

static GtkWidget *
create_own_row (const NimOwnLesson *lesson)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  GtkWidget *title = nim_label_new (lesson->title, "name");
  GtkWidget *remove = g_object_new (GTK_TYPE_BUTTON, "icon-name", "list-remove-symbolic",
                                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  g_autofree char *name = nim_course_widgets_dup_name (lesson->title, lesson->flame);

  gtk_widget_set_hexpand (title, TRUE);
  nim_actionable_set (remove, "learn.unlist", lesson->id);
  /* Translators: %s is a lesson's title. */
  nim_widget_take_name (remove, g_strdup_printf (_ ("Remove “%s” from the List"), lesson->title));
  gtk_box_append (box, nim_course_widgets_new_mark (lesson->flame));
  gtk_box_append (box, title);
  gtk_box_append (box, remove);

  nim_actionable_set (row, "win.open-lesson", lesson->uri);
  nim_accessible_set_name (row, name);
  return row;
}

static void
update_own_lessons (NimCourseView *self, NimProgress *progress)
{
  g_autoptr (GPtrArray) lessons = nim_progress_list_own_lessons (progress);

  nim_list_box_remove_all (self->own_lessons);
  for (guint i = 0; i < lessons->len; i++)
    gtk_list_box_append (self->own_lessons, create_own_row (lessons->pdata[i]));
  gtk_widget_set_visible (self->own_section, lessons->len > 0);
}

void
nim_course_view_update (NimCourseView *self, NimProgress *progress)
{
  const NimLesson *next = nim_progress_find_next_lesson (progress);
  gboolean was_reset = nim_progress_can_restore (progress);

  gtk_widget_set_visible (self->next_card, next != NULL);
  if (next != NULL)
    update_next_card (self, progress, next);
  update_modules (self, progress, next);
  update_own_lessons (self, progress);

  gtk_button_set_label (self->reset, was_reset ? _ ("Restore Progress") : _ ("Reset Progress"));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->reset),
                                  was_reset ? "learn.undo-reset" : "learn.reset");
}

static NimThumbnail *
create_picture (const NimCourseModule *module)
{
  NimThumbnail *picture = nim_thumbnail_new ();

  if (module->grid_task != NULL) {
    g_autoptr (NimAttempt) filled = nim_attempt_new (module->grid_task);

    nim_thumbnail_set_grid (picture, nim_attempt_get_grid (filled));
  } else {
    g_autoptr (NimFrame) frame = nim_frame_spec_to_frame (&module->spec);

    nim_thumbnail_set_frame (picture, frame);
  }
  return picture;
}

static ModuleTile
create_module (const NimCourseModule *module, guint index)
{
  ModuleTile self = { .flames = g_object_new (GTK_TYPE_BOX, NULL) };

  gtk_widget_add_css_class (GTK_WIDGET (self.flames), "flames");
  self.tile = g_object_new (NIM_TYPE_TILE, "title", module->title, "subtitle", module->teaser,
                            "picture", create_picture (module), "footer", self.flames, NULL);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self.tile), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self.tile), "learn.module");
  return self;
}

/* The modules stand in one line, in two, or one under the other. */
static void
arrange_modules (NimCourseView *self)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->modules));
  guint count = nim_course_get ()->modules->len;
  guint columns = nim_adaptive_is_narrow (self)    ? 1
                  : nim_adaptive_is_compact (self) ? (count + 1) / 2
                                                   : count;

  for (guint i = 0; i < count; i++)
    g_object_set (gtk_layout_manager_get_layout_child (layout, self->module_tiles[i].tile),
                  "column", (int) (i % columns), "row", (int) (i / columns), NULL);
}

static void
adapt (gpointer widget, gboolean narrow)
{
  arrange_modules (widget);
}

static gboolean
nim_course_view_grab_focus (GtkWidget *widget)
{
  NimCourseView *self = NIM_COURSE_VIEW (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->next_card)
                                    ? GTK_WIDGET (self->resume)
                                    : self->module_tiles[0].tile);
}

static void
nim_course_view_finalize (GObject *object)
{
  g_free (NIM_COURSE_VIEW (object)->module_tiles);

  G_OBJECT_CLASS (nim_course_view_parent_class)->finalize (object);
}

static void
nim_course_view_class_init (NimCourseViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = nim_course_view_finalize;
  widget_class->grab_focus = nim_course_view_grab_focus;
  widget_class->focus = nim_widget_focus_children;

  g_type_ensure (NIM_TYPE_STEP_BAR);
  g_type_ensure (NIM_TYPE_THUMBNAIL);
  g_type_ensure (NIM_TYPE_TILE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/learn/nim-course-view.ui");
  gtk_widget_class_bind_template_child (widget_class, NimCourseView, next_card);
  gtk_widget_class_bind_template_child (widget_class, NimCourseView, picture);
  gtk_widget_class_bind_template_child (widget_class, NimCourseView, place);
  gtk_widget_class_bind_template_child (widget_class, NimCourseView, title);
  gtk_widget_class_bind_template_child (widget_class, NimCourseView, teaser);
  gtk_widget_class_bind_template_child (widget_class, NimCourseView, steps);
  gtk_widget_class_bind_template_child (widget_class, NimCourseView, resume);
  gtk_widget_class_bind_template_child (widget_class, NimCourseView, summary);
  gtk_widget_class_bind_template_child (widget_class, NimCourseView, modules);
  gtk_widget_class_bind_template_child (widget_class, NimCourseView, tiles);
  gtk_widget_class_bind_template_child (widget_class, NimCourseView, own_section);
  gtk_widget_class_bind_template_child (widget_class, NimCourseView, own_lessons);
  gtk_widget_class_bind_template_child (widget_class, NimCourseView, footer);
  gtk_widget_class_bind_template_child (widget_class, NimCourseView, reset);
}

static void
nim_course_view_init (NimCourseView *self)
{
  const GPtrArray *modules = nim_course_get ()->modules;

  gtk_widget_init_template (GTK_WIDGET (self));
  self->module_tiles = g_new (ModuleTile, modules->len);
  for (guint i = 0; i < modules->len; i++) {
    self->module_tiles[i] = create_module (modules->pdata[i], i);
    gtk_grid_attach (self->modules, self->module_tiles[i].tile, (int) i, 0, 1, 1);
  }

  nim_accessible_set_name (self->own_lessons, _ ("Your own lessons"));
  nim_adaptive_stack (self->next_card);
  nim_adaptive_stack (self->tiles);
  nim_adaptive_stack (self->footer);
  nim_adaptive_watch (self, adapt);
}
