#include "ui/teach/deck/nim-slide-preview.h"

#include <glib/gi18n.h>
#include <math.h>

#include "teach/talk/nim-talk.h"
#include "ui/nim-speech.h"
#include "ui/nim-widgets.h"
#include "ui/teach/talk/nim-stage.h"

#define STAGE_WIDTH 960
#define STAGE_HEIGHT 540

struct _NimSlidePreview {
  GtkBox parent_instance;

  NimStage *stage;
  GtkLabel *place;
  GSimpleActionGroup *actions;
  char *subject; /* What the slide shows, as that was typed. */
  NimTalk *talk; /* NULL if there is nothing to show. */
  int n_steps;   /* From the slide's first screen. */
};

G_DEFINE_FINAL_TYPE (NimSlidePreview, nim_slide_preview, GTK_TYPE_BOX)

static void
show_place (NimSlidePreview *self)
{
  guint index = 0;
  guint count = self->talk != NULL ? nim_talk_count_screens (self->talk, &index) : 0;
  g_autofree char *place = g_strdup_printf ("%u/%u", index + 1, count);

  g_object_set (self->place, "label", place, "visible", count > 1, NULL);
}

static void
update (NimSlidePreview *self)
{
  g_autoptr (NimScreen) screen =
      self->talk != NULL ? nim_talk_dup_audience_screen (self->talk) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self->stage), screen != NULL);
  nim_stage_show (self->stage, screen);
  show_place (self);
  nim_action_enable (self->actions, "back", screen != NULL && nim_talk_can_step (self->talk, -1));
  nim_action_enable (self->actions, "on", screen != NULL && nim_talk_can_step (self->talk, 1));
  if (screen != NULL && self->n_steps > 0 && gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    nim_announce (GTK_WIDGET (self),
                  screen->step->text != NULL ? screen->step->text : screen->step->title);
}

static void
step (NimSlidePreview *self, int direction)
{
  self->n_steps = MAX (self->n_steps + direction, 0);
  nim_talk_step (self->talk, direction);
  update (self);
}

static void
drop_talk (NimSlidePreview *self)
{
  if (self->talk != NULL)
    g_signal_handlers_disconnect_by_data (self->talk, self);
  g_clear_object (&self->talk);
}

void
nim_slide_preview_show (NimSlidePreview *self, NimSlide *slide)
{
  self->n_steps = 0;
  nim_slide_preview_follow (self, slide);
}

void
nim_slide_preview_follow (NimSlidePreview *self, NimSlide *slide)
{
  const char *subject = slide != NULL ? slide->typed : NULL;
  g_autoptr (GPtrArray) cues = slide != NULL ? nim_cues_from_slide (slide) : NULL;

  drop_talk (self);
  self->n_steps = g_strcmp0 (subject, self->subject) == 0 ? self->n_steps : 0;
  g_free (self->subject);
  self->subject = g_strdup (subject);
  if (cues != NULL && cues->len > 0) {
    self->talk = nim_talk_new (g_steal_pointer (&cues), 0);
    nim_talk_step (self->talk, self->n_steps);
    g_signal_connect_swapped (self->talk, "notify::step", G_CALLBACK (update), self);
  }
  update (self);
}

static void
measure_screen (GtkWidget *holder, GtkOrientation orientation, int for_size, int *minimum,
                int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = 0;
}

static void
allocate_screen (GtkWidget *holder, int width, int height, int baseline)
{
  GtkWidget *stage = gtk_widget_get_first_child (holder);
  float scale = MIN ((float) width / STAGE_WIDTH, (float) height / STAGE_HEIGHT);
  graphene_point_t corner = { roundf (((float) width - scale * STAGE_WIDTH) / 2),
                              roundf (((float) height - scale * STAGE_HEIGHT) / 2) };

  if (!gtk_widget_should_layout (stage))
    return;

  gtk_widget_measure (stage, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_allocate (stage, STAGE_WIDTH, STAGE_HEIGHT, -1,
                       gsk_transform_scale (gsk_transform_translate (NULL, &corner), scale, scale));
}

static void
nim_slide_preview_dispose (GObject *object)
{
  NimSlidePreview *self = NIM_SLIDE_PREVIEW (object);

  drop_talk (self);
  g_clear_pointer (&self->subject, g_free);

  G_OBJECT_CLASS (nim_slide_preview_parent_class)->dispose (object);
}

static void
nim_slide_preview_class_init (NimSlidePreviewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = nim_slide_preview_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "preview");
}

static GtkWidget *
create_button (const char *icon, const char *name, const char *action)
{
  return g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name, "action-name",
                       action, "valign", GTK_ALIGN_CENTER, "has-frame", FALSE, NULL);
}

/* The number of the screen lies over this, so that it takes no width from the picture. */
static GtkWidget *
create_way_on (NimSlidePreview *self)
{
  GtkWidget *button =
      create_button ("go-next-symbolic", _ ("Preview the Next Screen"), "preview.on");
  GtkOverlay *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", button, NULL);

  self->place = g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_END, "halign", GTK_ALIGN_END,
                              "margin-end", 4, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->place), "status-detail");
  gtk_overlay_add_overlay (overlay, GTK_WIDGET (self->place));
  return GTK_WIDGET (overlay);
}

static void
nim_slide_preview_init (NimSlidePreview *self)
{
  static const NimCommand commands[] = {
    { "back", G_CALLBACK (step), .argument = -1 },
    { "on", G_CALLBACK (step), .argument = 1 },
  };
  GtkWidget *holder =
      g_object_new (ADW_TYPE_BIN, "hexpand", TRUE, "can-focus", FALSE, "can-target", FALSE, NULL);

  self->stage = g_object_new (NIM_TYPE_STAGE, NULL);
  nim_accessible_set_name (self->stage, _ ("What the room will see"));
  adw_bin_set_child (ADW_BIN (holder), GTK_WIDGET (self->stage));
  gtk_widget_set_layout_manager (holder,
                                 gtk_custom_layout_new (NULL, measure_screen, allocate_screen));

  gtk_box_append (GTK_BOX (self), create_button ("go-previous-symbolic",
                                                 _ ("Preview the Screen Before"), "preview.back"));
  gtk_box_append (GTK_BOX (self), holder);
  gtk_box_append (GTK_BOX (self), create_way_on (self));
  self->actions =
      nim_widget_add_commands (GTK_WIDGET (self), "preview", commands, G_N_ELEMENTS (commands));
  update (self);
}
