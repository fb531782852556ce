#include "ui/learn/nim-proof-view.h"

#include <glib/gi18n.h>

#include "base/nim-text.h"
#include "learn/tasks/nim-task-proof.h"
#include "ui/learn/nim-result-box.h"
#include "ui/nim-speech.h"
#include "ui/nim-widgets.h"

typedef struct {
  GtkWidget *button;
  GtkWidget *reason; /* What the learner supplied; NULL if there is nothing to add. */
} Line;

struct _NimProofView {
  GtkBox parent_instance;

  NimAttempt *attempt;
  GArray *lines; /* One for each step. */
  guint announced;
};

G_DEFINE_FINAL_TYPE (NimProofView, nim_proof_view, GTK_TYPE_BOX)

enum {
  PROP_ATTEMPT = 1,
};

/* The result is said before its first step. */
static void
announce (NimProofView *self)
{
  const NimProofTask *proof = nim_task_as_proof (nim_attempt_get_task (self->attempt));
  guint index = nim_task_proof_get_place (self->attempt).on_show;
  const NimProofStep *step = proof->steps->pdata[index];
  const char *statement = index == 0 && proof->statement != NULL ? proof->statement : "";
  const char *method = index == 0 && proof->method != NULL ? proof->method : "";
  g_autofree char *words = g_strjoin ("\n", statement, method, step->text, NULL);

  self->announced = index;
  nim_announce (GTK_WIDGET (self), words);
}

static void
update (NimProofView *self)
{
  NimProofPlace place = nim_task_proof_get_place (self->attempt);

  if (place.on_show != self->announced)
    announce (self);

  for (guint i = 0; i < self->lines->len; i++) {
    const Line *line = &g_array_index (self->lines, Line, i);

    gtk_widget_set_visible (line->button, i < place.n_reached);
    nim_widget_set_css_class (line->button, "current", i == place.on_show);
    /* Until the learner goes on, the feedback says it. */
    if (line->reason != NULL)
      gtk_widget_set_visible (
          line->reason, i < place.n_settled &&
                            (i != place.on_show || nim_task_proof_is_reciting (self->attempt)));
  }
}

static void
on_clicked (NimProofView *self, GtkWidget *button)
{
  for (guint i = 0; i < self->lines->len; i++) {
    if (g_array_index (self->lines, Line, i).button == button)
      nim_attempt_consider (self->attempt, i);
  }
}

static const char *
get_reason (const NimProofStep *step)
{
  for (guint i = 0; i < step->options->len; i++) {
    const NimTaskItem *option = step->options->pdata[i];

    if (option->right)
      return option->label;
  }

  return step->done;
}

static void
add_line (NimProofView *self, const NimProofStep *step)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *number = g_object_new (GTK_TYPE_LABEL, "label", NIM_NUMBER (self->lines->len + 1),
                                    "valign", GTK_ALIGN_START, NULL);
  Line line = { g_object_new (GTK_TYPE_BUTTON, "child", box, "has-frame", FALSE, "focus-on-click",
                              FALSE, NULL) };
  g_autofree char *spoken = nim_spoken (step->text);

  gtk_widget_add_css_class (number, "step-number");
  gtk_box_append (GTK_BOX (box), number);
  gtk_box_append (GTK_BOX (box), words);
  gtk_box_append (GTK_BOX (words), nim_result_box_new_label (step->text, "step-text"));
  if (get_reason (step) != NULL) {
    line.reason = nim_result_box_new_label (get_reason (step), "step-reason");
    gtk_box_append (GTK_BOX (words), line.reason);
  }

  gtk_widget_add_css_class (line.button, "proof-step");
  nim_accessible_set_name (line.button, spoken);
  g_signal_connect_swapped (line.button, "clicked", G_CALLBACK (on_clicked), self);
  gtk_box_append (GTK_BOX (self), line.button);
  g_array_append_val (self->lines, line);
}

static GtkWidget *
create_link (const NimResult *result)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", "nim-notebook-symbolic", "has-frame", FALSE,
                    "valign", GTK_ALIGN_START, "focus-on-click", FALSE, NULL);

  nim_actionable_set (button, "learn.notebook", result->id);
  nim_widget_take_name (button, g_strdup (_ ("Read It in the Notebook")));
  return button;
}

static void
fill (NimProofView *self, const NimProofTask *proof)
{
  if (proof->statement != NULL)
    gtk_box_append (
        GTK_BOX (self),
        nim_result_box_new (proof->name, proof->statement, proof->method,
                            proof->result != NULL ? create_link (proof->result) : NULL));
  for (guint i = 0; i < proof->steps->len; i++)
    add_line (self, proof->steps->pdata[i]);

  g_signal_connect_object (self->attempt, "notify::step", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  announce (self);
  update (self);
}

static void
nim_proof_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  NimProofView *self = NIM_PROOF_VIEW (object);
  NimAttempt *attempt = g_value_get_object (value);
  const NimProofTask *proof =
      attempt != NULL ? nim_task_as_proof (nim_attempt_get_task (attempt)) : NULL;
  GtkWidget *child;

  if (self->attempt != NULL)
    g_signal_handlers_disconnect_by_data (self->attempt, self);
  g_set_object (&self->attempt, attempt);

  g_array_set_size (self->lines, 0);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_box_remove (GTK_BOX (self), child);

  gtk_widget_set_visible (GTK_WIDGET (self), proof != NULL);
  if (proof != NULL)
    fill (self, proof);
}

static void
nim_proof_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  g_value_set_object (value, NIM_PROOF_VIEW (object)->attempt);
}

static void
nim_proof_view_finalize (GObject *object)
{
  NimProofView *self = NIM_PROOF_VIEW (object);

  g_clear_object (&self->attempt);
  g_array_unref (self->lines);

  G_OBJECT_CLASS (nim_proof_view_parent_class)->finalize (object);
}

static void
nim_proof_view_class_init (NimProofViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->set_property = nim_proof_view_set_property;
  object_class->get_property = nim_proof_view_get_property;
  object_class->finalize = nim_proof_view_finalize;
  g_object_class_install_property (
      object_class, PROP_ATTEMPT,
      g_param_spec_object ("attempt", NULL, NULL, NIM_TYPE_ATTEMPT,
                           G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
nim_proof_view_init (NimProofView *self)
{
  self->lines = g_array_new (FALSE, FALSE, sizeof (Line));
  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "visible", FALSE, "hexpand", FALSE,
                NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), "proof");
}
