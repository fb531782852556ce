/* A talk as an object: its properties, and how its changes are reported. */

#include "base/nim-cancel.h"
#include "teach/talk/nim-talk-private.h"

G_DEFINE_FINAL_TYPE (NimTalk, nim_talk, NIM_TYPE_BOARD_STATE)

enum {
  PROP_CUE = 1,
  PROP_BLANK,
  PROP_FROZEN,
  PROP_VOTING, /* This and all after it are notified with every update. */
  PROP_VOLUNTEER,
  PROP_NOTE,
  PROP_ANSWER,
  PROP_NEXT_TITLE,
  PROP_NEXT_TEXT,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

GPtrArray *
nim_talk_get_cues (NimTalk *self)
{
  return self->cues;
}

guint
nim_talk_get_cue (NimTalk *self)
{
  return self->cue;
}

NimAttempt *
nim_talk_get_attempt (NimTalk *self)
{
  return self->run != NULL && nim_talk_get_game (self) == NULL ? self->run->attempt : NULL;
}

void
nim_talk_begin_change (NimTalk *self)
{
  g_object_freeze_notify (G_OBJECT (self));
  self->lit_row = NIM_NO_ROW;
  self->lit_columns = 0;
  nim_board_state_forget_choice (NIM_BOARD_STATE (self));
}

void
nim_talk_end_change (NimTalk *self)
{
  /* The attempt also changes by itself, when the computer replies in it. */
  if (self->run != NULL) {
    g_signal_handlers_disconnect_by_data (self->run->attempt, self);
    g_signal_connect_swapped (self->run->attempt, "notify::step",
                              G_CALLBACK (nim_board_state_update), self);
  }
  nim_talk_offer_options (self);
  if (nim_talk_get_game (self) != NULL && !self->has_volunteer)
    nim_board_state_ask_insight (NIM_BOARD_STATE (self));
  nim_board_state_update (NIM_BOARD_STATE (self));
  g_object_thaw_notify (G_OBJECT (self));
}

void
nim_talk_begin_jump (NimTalk *self)
{
  nim_talk_begin_change (self);
  self->pending_steps = 0;
  self->portion = 0;
  nim_talk_close_vote (self);
}

static void
on_insight (NimTalk *self)
{
  if (self->pending_steps != 0)
    nim_talk_step (self, 0);
}

gboolean
nim_talk_is_blank (NimTalk *self)
{
  return self->blank;
}

gboolean
nim_talk_is_frozen (NimTalk *self)
{
  return self->frozen != NULL;
}

static void
on_graph_explained (NimTalk *self)
{
  on_insight (self);
  nim_board_state_update (NIM_BOARD_STATE (self));
}

/* Each new position starts as a question. */
static void
nim_talk_game_changed (NimBoardState *state)
{
  NimTalk *self = NIM_TALK (state);
  NimGame *game = nim_talk_get_game (self);

  self->screen = 0;
  self->portion = 0;
  nim_talk_follow_volunteer (self);
  if (self->walk != NULL) {
    nim_graph_walk_follow (self->walk, nim_game_get_position (game));
  } else if (nim_talk_peek_cue (self)->on_graph) {
    self->walk = nim_graph_walk_new (nim_game_get_position (game));
    g_signal_connect_swapped (self->walk, "explained", G_CALLBACK (on_graph_explained), self);
  }
}

static gboolean
nim_talk_update (NimBoardState *state)
{
  for (guint property = PROP_VOTING; property <= PROP_NEXT_TEXT; property++)
    g_object_notify_by_pspec (G_OBJECT (state), properties[property]);

  /* Stepping into the explanation calls off the computer's reply. */
  return NIM_TALK (state)->screen == 0;
}

static void
nim_talk_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  NimTalk *self = NIM_TALK (object);

  if (id == PROP_CUE) {
    g_value_set_uint (value, self->cue);
  } else if (id == PROP_BLANK || id == PROP_FROZEN) {
    g_value_set_boolean (value, id == PROP_BLANK ? self->blank : self->frozen != NULL);
  } else if (id == PROP_VOTING || id == PROP_VOLUNTEER) {
    g_value_set_boolean (value,
                         id == PROP_VOTING ? nim_talk_is_voting (self) : self->has_volunteer);
  } else if (id == PROP_NOTE) {
    g_value_set_string (value, self->has_volunteer ? NULL : nim_talk_peek_cue (self)->note);
  } else if (id == PROP_ANSWER) {
    g_value_take_string (value, nim_talk_dup_answer (self));
  } else {
    g_autoptr (NimStep) next = nim_talk_describe_next (self);

    g_value_set_string (value, id == PROP_NEXT_TITLE ? next->title : next->text);
  }
}

static void
nim_talk_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  NimTalk *self = NIM_TALK (object);

  if (id == PROP_CUE && g_value_get_uint (value) != self->cue) {
    nim_talk_go_to (self, g_value_get_uint (value));
  } else if (id == PROP_VOTING) {
    nim_talk_set_voting (self, g_value_get_boolean (value));
  } else if (id == PROP_VOLUNTEER) {
    nim_talk_set_volunteer (self, g_value_get_boolean (value));
  } else if (id == PROP_BLANK) {
    self->blank = g_value_get_boolean (value);
  } else if (id == PROP_FROZEN) {
    nim_talk_begin_change (self);
    nim_talk_end_change (self);
    g_clear_pointer (&self->frozen, nim_screen_unref);
    self->frozen = g_value_get_boolean (value) ? nim_talk_dup_screen (self) : NULL;
  }
}

static void
nim_talk_finalize (GObject *object)
{
  NimTalk *self = NIM_TALK (object);

  nim_talk_close_vote (self);
  nim_cancel (&self->debriefing);
  g_clear_pointer (&self->debrief, nim_debrief_free);
  g_clear_pointer (&self->stills, g_ptr_array_unref);
  g_clear_pointer (&self->whole, nim_screen_unref);
  g_clear_pointer (&self->run, nim_lesson_run_free);
  g_clear_pointer (&self->frozen, nim_screen_unref);
  g_clear_object (&self->walk);
  g_ptr_array_unref (self->cues);

  G_OBJECT_CLASS (nim_talk_parent_class)->finalize (object);
}

static void
nim_talk_class_init (NimTalkClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  NimBoardStateClass *state_class = NIM_BOARD_STATE_CLASS (klass);

  object_class->get_property = nim_talk_get_property;
  object_class->set_property = nim_talk_set_property;
  object_class->finalize = nim_talk_finalize;
  state_class->describe = nim_talk_describe;
  state_class->find_lock = nim_talk_find_lock;
  state_class->play = nim_talk_play;
  state_class->game_changed = nim_talk_game_changed;
  state_class->update = nim_talk_update;

  properties[PROP_CUE] = g_param_spec_uint ("cue", NULL, NULL, 0, G_MAXUINT, 0,
                                            G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY);
  properties[PROP_BLANK] = g_param_spec_boolean ("blank", NULL, NULL, FALSE, G_PARAM_READWRITE);
  properties[PROP_FROZEN] = g_param_spec_boolean ("frozen", NULL, NULL, FALSE, G_PARAM_READWRITE);
  properties[PROP_VOTING] = g_param_spec_boolean ("voting", NULL, NULL, FALSE, G_PARAM_READWRITE);
  properties[PROP_VOLUNTEER] =
      g_param_spec_boolean ("volunteer", NULL, NULL, FALSE, G_PARAM_READWRITE);
  properties[PROP_NOTE] = g_param_spec_string ("note", NULL, NULL, NULL, G_PARAM_READABLE);
  properties[PROP_ANSWER] = g_param_spec_string ("answer", NULL, NULL, NULL, G_PARAM_READABLE);
  properties[PROP_NEXT_TITLE] =
      g_param_spec_string ("next-title", NULL, NULL, NULL, G_PARAM_READABLE);
  properties[PROP_NEXT_TEXT] =
      g_param_spec_string ("next-text", NULL, NULL, NULL, G_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
nim_talk_init (NimTalk *self)
{
  g_signal_connect (self, "notify::insight", G_CALLBACK (on_insight), NULL);
}

NimTalk *
nim_talk_new (GPtrArray *cues, guint first)
{
  NimTalk *self = g_object_new (NIM_TYPE_TALK, NULL);

  self->cues = cues;
  nim_talk_go_to (self, first);
  return self;
}
