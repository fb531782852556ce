#include "ui/learn/nim-task-view.h"

#include <glib/gi18n.h>

#include "learn/tasks/nim-task-proof.h"
#include "ui/learn/nim-answer-bar.h"
#include "ui/learn/nim-feedback-box.h"
#include "ui/learn/nim-proof-view.h"
#include "ui/learn/nim-task-stage.h"
#include "ui/nim-adaptive.h"
#include "ui/nim-click-guard.h"
#include "ui/nim-speech.h"
#include "ui/nim-theme.h"
#include "ui/nim-widgets.h"

/* The column's share of the width, and its limits in ems. */
#define COLUMN_SHARE 0.37
#define NARROWEST_COLUMN 20
#define WIDEST_COLUMN 30
/* The limits of the felt's share of the height in a narrow window. */
#define LEAST_STAGE_SHARE 0.4
#define CROWDED_STAGE_SHARE 0.49
#define MOST_STAGE_SHARE 0.6
/* In ems: enough for a heading and two or three lines. */
#define ROOM_FOR_FEEDBACK 5.5

struct _NimTaskView {
  GtkWidget parent_instance;

  NimTaskStage *stage;
  GtkWidget *column;
  GtkScrolledWindow *scroller;
  GtkBox *words;
  AdwBin *intro;
  NimProofView *proof;
  NimAnswerBar *bar;
  NimFeedbackBox *feedback;
  GtkBox *buttons;
  GtkButton *help;
  GtkButton *read_on;
  GtkWidget *detour;
  GtkLabel *detour_label;
  GtkWidget *next;

  GSimpleActionGroup *actions;
  NimAttempt *attempt;
  char *asked;        /* The question that was last read aloud. */
  char *first_news;   /* The feedback as the task began; NULL once there has been more. */
  int first_height;   /* What the column first needed, feedback apart; 0 until measured. */
  double least_share; /* Of the height, for the felt. */
  gboolean is_last;
};

G_DEFINE_FINAL_TYPE (NimTaskView, nim_task_view, GTK_TYPE_WIDGET)

enum {
  PROP_INTRO = 1,
  PROP_OUTRO,
};

void
nim_task_view_add_buttons (NimTaskView *self, const char *back_action, const char *next_action)
{
  if (back_action != NULL)
    gtk_box_prepend (self->buttons,
                     g_object_new (GTK_TYPE_BUTTON, "icon-name", "go-previous-symbolic",
                                   "tooltip-text", _ ("Back"), "action-name", back_action, NULL));
  self->next = g_object_new (GTK_TYPE_BUTTON, "action-name", next_action, NULL);
  gtk_widget_add_css_class (self->next, "next");
  gtk_box_append (self->buttons, self->next);
}

static gboolean
is_over (NimTaskView *self)
{
  const NimFeedback *feedback = nim_attempt_get_feedback (self->attempt);

  return feedback->done || feedback->stopped;
}

static const char *
get_open_question (NimTaskView *self)
{
  return self->attempt != NULL && !is_over (self) ? nim_attempt_get_prompt (self->attempt)->question
                                                  : NULL;
}

static void
announce_question (NimTaskView *self)
{
  g_free (self->asked);
  self->asked = g_strdup (get_open_question (self));
  nim_announce (GTK_WIDGET (self), self->asked != NULL ? self->asked : "");
}

/* A page opens at its top. Once there is news, that matters more. */
static void
scroll_words (GtkWidget *widget)
{
  NimTaskView *self = NIM_TASK_VIEW (widget);
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (self->scroller);
  GtkWidget *last = gtk_widget_get_visible (GTK_WIDGET (self->feedback))
                        ? GTK_WIDGET (self->feedback)
                        : GTK_WIDGET (self->bar);
  graphene_rect_t news;

  if (self->first_news != NULL)
    gtk_adjustment_set_value (scroll, 0);
  else if (!gtk_widget_get_visible (last))
    gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll));
  else if (gtk_widget_compute_bounds (last, GTK_WIDGET (self->words), &news))
    gtk_adjustment_clamp_page (scroll, news.origin.y, gtk_adjustment_get_upper (scroll));
}

/* In a small window a page may open with its answers out of sight. The key that would give one of
 * them unseen brings them into view instead. */
static gboolean
on_answer_key (NimTaskView *self, guint key)
{
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (self->scroller);
  graphene_rect_t bar;

  if ((key != GDK_KEY_Return && key != GDK_KEY_KP_Enter && key != GDK_KEY_space) ||
      gtk_adjustment_get_value (scroll) > 0 ||
      !gtk_widget_compute_bounds (GTK_WIDGET (self->bar), GTK_WIDGET (self->words), &bar) ||
      bar.origin.y + bar.size.height <= gtk_adjustment_get_page_size (scroll))
    return GDK_EVENT_PROPAGATE;

  gtk_adjustment_clamp_page (scroll, bar.origin.y, gtk_adjustment_get_upper (scroll));
  return gtk_adjustment_get_value (scroll) > 0;
}

static char *
dup_news (NimTaskView *self)
{
  const NimStep *step = nim_board_state_get_step (NIM_BOARD_STATE (self->attempt));

  return g_strjoin ("\n", nim_attempt_get_prompt (self->attempt)->question, step->title, NULL);
}

static void
keep_news_in_view (NimTaskView *self)
{
  g_autofree char *news = dup_news (self);

  if (nim_board_state_get_refusal (NIM_BOARD_STATE (self->attempt)) != NULL ||
      g_strcmp0 (news, self->first_news) != 0)
    g_clear_pointer (&self->first_news, g_free);
  if (self->first_news == NULL)
    nim_widget_after_layout (GTK_WIDGET (self), scroll_words);
}

/* A learner who only tries their own numbers may go on at any time, and keeps the focus. */
static gboolean
is_exploring (NimTaskView *self)
{
  return nim_attempt_get_task (self->attempt)->klass->optional &&
         (nim_attempt_get_prompt (self->attempt)->inputs & NIM_INPUT_SIZES) != 0;
}

static void
update_next (NimTaskView *self)
{
  gboolean ready =
      !gtk_widget_get_visible (self->detour) && (is_over (self) || is_exploring (self));
  gboolean was_ready = gtk_widget_has_css_class (self->next, "suggested-action");

  gtk_button_set_label (GTK_BUTTON (self->next), !ready          ? _ ("Skip")
                                                 : self->is_last ? _ ("Finish")
                                                                 : _ ("Next"));
  gtk_button_set_has_frame (GTK_BUTTON (self->next), ready);
  nim_widget_set_css_class (self->next, "suggested-action", ready);
  if (ready && !was_ready && !is_exploring (self))
    gtk_widget_grab_focus (self->next);
}

void
nim_task_view_set_detour (NimTaskView *self, const char *label, const char *action)
{
  if (gtk_widget_get_visible (self->detour) == (action != NULL))
    return;

  gtk_label_set_text (self->detour_label, label);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->detour), action);
  gtk_widget_set_visible (self->detour, action != NULL);
  update_next (self);
  if (action != NULL)
    gtk_widget_grab_focus (self->detour);
}

/* It stands below the words, where it stays in view however long the proof grows. */
static void
update_read_on (NimTaskView *self)
{
  const NimPrompt *prompt = nim_attempt_get_prompt (self->attempt);
  gboolean shown = prompt->reads_on && nim_attempt_can_answer (self->attempt);

  if (shown)
    gtk_button_set_label (self->read_on, prompt->choices->pdata[0]);
  else if (gtk_widget_is_focus (GTK_WIDGET (self->read_on)))
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->read_on), shown);
}

static void
on_step_changed (NimTaskView *self)
{
  NimAttempt *attempt = self->attempt;

  nim_task_stage_update (self->stage);
  nim_answer_bar_update (self->bar);
  update_read_on (self);
  nim_feedback_box_update (self->feedback, attempt);
  gtk_widget_set_visible (GTK_WIDGET (self->feedback), !nim_task_proof_is_reciting (attempt));
  nim_action_enable (self->actions, "help", nim_attempt_can_help (attempt));
  nim_action_enable (self->actions, "take-back", nim_attempt_can_take_back (attempt));
  gtk_button_set_label (self->help, nim_attempt_will_show (attempt)    ? _ ("Show Me")
                                    : nim_attempt_has_hinted (attempt) ? _ ("Next Hint")
                                                                       : _ ("Hint"));
  if (g_strcmp0 (get_open_question (self), self->asked) != 0) {
    nim_click_guard_renew (GTK_WIDGET (self->bar));
    announce_question (self);
    /* After a move, a proof goes on by a button. */
    if (nim_task_as_proof (nim_attempt_get_task (attempt)) != NULL &&
        gtk_widget_get_focus_child (GTK_WIDGET (self->stage)) != NULL)
      gtk_widget_grab_focus (GTK_WIDGET (self));
  }
  update_next (self);
  nim_widget_rescue_focus (GTK_WIDGET (self));
  keep_news_in_view (self);
}

static void
help (NimTaskView *self)
{
  nim_attempt_help (self->attempt);
}

static void
read_on (NimTaskView *self)
{
  nim_attempt_answer (self->attempt, (NimAnswer){ NIM_ANSWER_CHOICE });
}

static void
take_back (NimTaskView *self)
{
  nim_attempt_take_back (self->attempt);
}

static gboolean
nim_task_view_grab_focus (GtkWidget *widget)
{
  NimTaskView *self = NIM_TASK_VIEW (widget);

  if (self->attempt == NULL)
    return FALSE;
  if ((!is_over (self) || is_exploring (self)) &&
      (gtk_widget_grab_focus (GTK_WIDGET (self->stage)) ||
       gtk_widget_grab_focus (gtk_widget_get_visible (GTK_WIDGET (self->read_on))
                                  ? GTK_WIDGET (self->read_on)
                                  : GTK_WIDGET (self->bar))))
    return TRUE;
  return gtk_widget_grab_focus (gtk_widget_get_visible (self->detour) ? self->detour : self->next);
}

void
nim_task_view_set_attempt (NimTaskView *self, NimAttempt *attempt, gboolean is_last)
{
  g_autoptr (NimAttempt) old = self->attempt;

  if (old != NULL)
    g_signal_handlers_disconnect_by_data (old, self);
  self->attempt = g_object_ref (attempt);
  self->is_last = is_last;
  gtk_widget_set_visible (self->detour, FALSE);
  self->first_height = 0;
  g_clear_pointer (&self->asked, g_free);
  g_free (self->first_news);
  self->first_news = dup_news (self);

  nim_click_guard_renew (GTK_WIDGET (self));
  nim_task_stage_set_attempt (self->stage, attempt);
  self->least_share =
      nim_task_stage_is_crowded (self->stage) ? CROWDED_STAGE_SHARE : LEAST_STAGE_SHARE;
  g_object_set (self->proof, "attempt", attempt, NULL);
  nim_answer_bar_set_attempt (self->bar, attempt);

  g_signal_connect_object (attempt, "notify::step", G_CALLBACK (on_step_changed), self,
                           G_CONNECT_SWAPPED);
  on_step_changed (self);
  nim_task_view_grab_focus (GTK_WIDGET (self));
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  nim_widget_after_layout (GTK_WIDGET (self), scroll_words);
}

static void
nim_task_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (NIM_TASK_VIEW (widget)->column, orientation, -1, minimum, NULL, NULL, NULL);
  *natural = *minimum;
}

static int
measure_height (gpointer widget, int width)
{
  int height;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  return height;
}

/* The felt gets what the first words and a verdict leave, and keeps it, so that the board stays put
 * in a task. */
static int
choose_stage_height (NimTaskView *self, int width, int height)
{
  double spare = ROOM_FOR_FEEDBACK * nim_theme_get_font_size (GTK_WIDGET (self));

  if (self->first_height == 0)
    self->first_height = measure_height (self->words, width) -
                         measure_height (self->feedback, width) +
                         measure_height (self->buttons, -1);
  return (int) CLAMP (height - self->first_height - spare, height * self->least_share,
                      height * MOST_STAGE_SHARE);
}

static void
nim_task_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  NimTaskView *self = NIM_TASK_VIEW (widget);
  double em = nim_theme_get_font_size (widget);
  NimBox words = { 0, 0, width, height };
  NimBox felt = words;
  int least;

  gtk_widget_measure (self->column, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  if (nim_adaptive_is_narrow (self)) {
    words.y = felt.height = choose_stage_height (self, MAX (width, least), height);
    words.height -= felt.height;
  } else {
    words.width =
        MAX ((int) CLAMP (width * COLUMN_SHARE, NARROWEST_COLUMN * em, WIDEST_COLUMN * em), least);
    felt.width -= words.width;
    if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
      words.x = felt.width;
    else
      felt.x = words.width;
  }

  nim_widget_place (self->column, words);
  nim_widget_place (GTK_WIDGET (self->stage), felt);
}

static void
adapt (gpointer widget, gboolean narrow)
{
  NIM_TASK_VIEW (widget)->first_height = 0;
  gtk_widget_queue_allocate (widget);
  nim_widget_after_layout (widget, scroll_words);
}

static void
nim_task_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  NimTaskView *self = NIM_TASK_VIEW (object);

  if (id == PROP_INTRO)
    adw_bin_set_child (self->intro, g_value_get_object (value));
  else
    gtk_box_append (self->words, g_value_get_object (value));
}

static void
nim_task_view_dispose (GObject *object)
{
  NimTaskView *self = NIM_TASK_VIEW (object);

  g_clear_pointer (&self->asked, g_free);
  g_clear_pointer (&self->first_news, g_free);
  gtk_widget_dispose_template (GTK_WIDGET (self), NIM_TYPE_TASK_VIEW);
  g_clear_object (&self->attempt);

  G_OBJECT_CLASS (nim_task_view_parent_class)->dispose (object);
}

static void
nim_task_view_class_init (NimTaskViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = nim_task_view_set_property;
  G_OBJECT_CLASS (klass)->dispose = nim_task_view_dispose;
  widget_class->measure = nim_task_view_measure;
  widget_class->size_allocate = nim_task_view_size_allocate;
  widget_class->grab_focus = nim_task_view_grab_focus;
  widget_class->focus = nim_widget_focus_children;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_INTRO,
      g_param_spec_object ("intro", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_OUTRO,
      g_param_spec_object ("outro", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));

  g_type_ensure (NIM_TYPE_ANSWER_BAR);
  g_type_ensure (NIM_TYPE_FEEDBACK_BOX);
  g_type_ensure (NIM_TYPE_PROOF_VIEW);
  g_type_ensure (NIM_TYPE_TASK_STAGE);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/nimbery/Nimbery/learn/nim-task-view.ui");
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, stage);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, column);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, scroller);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, words);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, intro);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, proof);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, bar);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, feedback);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, buttons);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, help);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, read_on);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, detour);
  gtk_widget_class_bind_template_child (widget_class, NimTaskView, detour_label);
  gtk_widget_class_bind_template_callback (widget_class, read_on);
}

static void
nim_task_view_init (NimTaskView *self)
{
  static const NimCommand commands[] = {
    { "help", G_CALLBACK (help), "h", NIM_COMMAND_FIRST },
    { "take-back", G_CALLBACK (take_back), "<Control>z" },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  nim_task_stage_catch_keys (self->stage, G_CALLBACK (nim_answer_bar_press_key), self->bar);
  nim_widget_catch_keys (GTK_WIDGET (self->bar), G_CALLBACK (on_answer_key), self);
  nim_adaptive_watch (self, adapt);
  g_signal_connect (self, "map", G_CALLBACK (announce_question), NULL);
  self->actions =
      nim_widget_add_commands (GTK_WIDGET (self), "task", commands, G_N_ELEMENTS (commands));
}
