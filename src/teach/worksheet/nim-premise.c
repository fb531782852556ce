/* A sentence is only trusted if it is made of the phrases below, none of which can single out a
 * row, a size or a move. A deck reads the same in every locale, so they are not translated, and
 * each list holds all the languages that Nimbery speaks. */

#include "teach/worksheet/nim-premise.h"

/* These set a game up, or a task that fits any position. They cannot say who wins. */
#define SETTING                                                                                                                                                \
  "(go|goes|move|moves|play|start) (first|second)|(your|my) (turn|move)|explain your answer|"                                                                  \
  "(find|compute|work out|what is|what.s) (the|its) (nim.sum|(grundy )?value)|it.s|it is|you|i|"                                                               \
  "play|start|challenge|this|it|position|game|with|against|to|a|the|friend|partner|somebody|"                                                                  \
  "computer|now|here|"                                                                                                                                         \
  "te toca|empiez[ao]s?|juega|reta|tú|yo|a|con|contra|una?|el|la|est[ae]|partida|posición|juego|"                                                            \
  "alguien|amigo|compañero|máquina|ahora|"                                                                                                                   \
  "ваш ход|(ходите|хожу|ходить|ходит|пойдёте) (первым|вторым)|вы|я|сыграйте|предложите|с|" \
  "соседом|другом|компьютером|кому.нибудь|такую|эту|партию|теперь"

/* A question that is made with these leaves open who wins. */
#define ASKING                                                                                                                                                       \
  "(which|first|second) player|or second|(best|perfect) play|and why(?=\\?)|"                                                                                        \
  "there a winning move|who|is|can|will|would|do|does|should|rather|or|if|from|wins?|loses?|won|"                                                                    \
  "lost|winning|losing|beat|me|leave|trap|p|n|politely|let|them|"                                                                                                    \
  "que empiece|cedes el turno|educación|y por qué(?=\\?)|quién|es|o|le|puedes|prefieres|"                                                                         \
  "empezar|dejar|gana|ganar|pierde|trampa|"                                                                                                                          \
  "или вторым|и почему(?=\\?)|кто|это|или|ли|можно|с?можете|хотите|оставить|ловушк[ау]|позиция|" \
  "выигр(ает|ывает|ать)|проигр(ает|ывает)|вежливо|уступите"

/* These may say that a player wins, or count the winning moves. */
#define ASSUMING                                                                                                                          \
  "(every|all|all the|one|only one|(all )?(two|three|four|five)) winning moves?|winning moves?|"                                          \
  "(which|what) row(?= (would|do|should|will|can) you|\\?)|which move|find( both)?|"                                                      \
  "there (is|are)|in(?=\\?)|what|why|how|take|be sure|"                                                                                   \
  "((todas las|dos|tres) )?jugadas? ganadoras?|qué jugada|encuentras?( las dos)?|hay|(por )?qué|"                                       \
  "cómo|quita(ría)?s|te aseguras de|"                                                                                                   \
  "выигрышных ходов (два|три)|((все|два|три) )?выигрышны[йех] ход[ыа]?|какой ход|" \
  "найд[иё]те( оба)?|что|как|почему|возьмёте|взять|наверняка"

/* Whether nothing but punctuation is left of @sentence without the @phrases. Where two phrases
 * start alike, the longer must be listed first. */
static gboolean
is_made_of (const char *sentence, const char *phrases)
{
  g_autofree char *pattern = g_strdup_printf ("\\b(?:%s)\\b|[\\s,.!?¡¿-]", phrases);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);
  g_autofree char *rest = g_regex_replace_literal (regex, sentence, -1, 0, "", 0, NULL);

  return rest != NULL && *rest == '\0';
}

static NimPremise
judge_sentence (const char *sentence)
{
  if (is_made_of (sentence, g_str_has_suffix (sentence, "?") ? SETTING "|" ASKING : SETTING))
    return NIM_PREMISE_NONE;
  return is_made_of (sentence, ASSUMING "|" SETTING "|" ASKING) ? NIM_PREMISE_OUTCOME
                                                                : NIM_PREMISE_POSITION;
}

/* The "A" of "Why play A?" is no article. */
static gboolean
names_a_row (const char *text, const NimPosition *position)
{
  g_auto (GStrv) words = g_regex_split_simple ("\\W+", text, 0, 0);

  for (guint row = 0; row < position->n_rows; row++) {
    if (g_strv_contains ((const char *const *) words, NIM_NAME_OF_ROW (position, row)))
      return TRUE;
  }

  return FALSE;
}

/* @text may be NULL. */
static NimPremise
judge_text (const char *text, const NimPosition *position)
{
  g_auto (GStrv) sentences = NULL;
  NimPremise premise = NIM_PREMISE_NONE;

  if (text == NULL)
    return NIM_PREMISE_NONE;
  if (names_a_row (text, position))
    return NIM_PREMISE_POSITION;

  sentences = g_regex_split_simple ("(?<=[.?!])\\s+|\n", text, 0, 0);
  for (guint i = 0; sentences[i] != NULL && premise != NIM_PREMISE_POSITION; i++) {
    NimPremise own = judge_sentence (sentences[i]);

    premise = MAX (premise, own);
  }

  return premise;
}

NimPremise
nim_premise_of_slide (const NimSlide *slide)
{
  g_autofree char *text = nim_slide_dup_text (slide);
  NimPremise of_text = judge_text (text, slide->position);
  NimPremise of_question = judge_text (nim_slide_get_question (slide), slide->position);

  return slide->kind == NIM_SLIDE_GRAPH ? NIM_PREMISE_POSITION : MAX (of_text, of_question);
}
