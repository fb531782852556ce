/* For xgettext only. Made by: po/extract-decks >data/decks/strings.h */
/* Translators: a title in the deck maths-circle. */
N_ ("Can anybody beat me?");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Give the rules: take as many as you like from one row, and the last match wins. Let the children begin and call out their moves. Click each one, and press C for your reply.");
/* Translators: a title in the deck maths-circle. */
N_ ("Only one row");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Everyone sees this one: take them all. Ask why taking five would be a mistake.");
/* Translators: a title in the deck maths-circle. */
N_ ("Two single matches");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Nobody has a choice here. Say “a losing position”: whoever must move loses.");
/* Translators: a title in the deck maths-circle. */
N_ ("Twins");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Let pairs play this with real matches or pencils, taking turns to begin. Wait until somebody notices that the second player can copy.");
/* Translators: a title in the deck maths-circle. */
N_ ("Nearly twins");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Ask: how can you be the one who copies? Make the rows equal.");
/* Translators: a title in the deck maths-circle. */
N_ ("Twins and a stranger");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Take the whole stranger away, and twins are left.");
/* Translators: a title in the deck maths-circle. */
N_ ("Two pairs of twins");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Copying still works, inside each pair. Let a child be the second player against you.");
/* Translators: a title in the deck maths-circle. */
N_ ("One, two, three");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("There are no twins, and yet the first player loses. There are only six moves. Give one to each group, and let them find the answer to it.");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Every answer leaves twins.");
/* Translators: a title in the deck maths-circle. */
N_ ("Spot the old friend");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Which losing position is hiding here? Take 3 from the 6.");
/* Translators: a title in the deck maths-circle. */
N_ ("The secret: bundles");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Now go through the steps. Tie each row into bundles of 4, 2 and 1. Every bundle has a twin, so copying works here too.");
/* Translators: a title in the deck maths-circle. */
N_ ("The first game again");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Let them bundle on paper before you show it. One bundle of 2 has no twin.");
/* Translators: a title in the deck maths-circle. */
N_ ("Now beat the computer");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("The class begins, and has three winning moves to choose from. Let them vote on every move.");
/* Translators: a title in the deck nim-lecture. */
N_ ("A game to open with");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("State the rules, and play the room once with C.");
/* Translators: a title in the deck nim-lecture. */
N_ ("P-positions and N-positions");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("Define them backwards from the end. A position is P if every move leads to N, and N if some move leads to P. Draw this game’s tree on the board.");
/* Translators: a title in the deck nim-lecture. */
N_ ("Two rows: the mirror");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("Two rows are a P-position exactly when they are equal. Point out the shape of the proof: a set that every move leaves, and to which one can always return.");
/* Translators: a title in the deck nim-lecture. */
N_ ("Three rows: no mirror");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("A P-position with no symmetry. Ask for others, such as 1 4 5 and 2 4 6, and collect guesses at the pattern before you show the binary digits.");
/* Translators: a title in the deck nim-lecture. */
N_ ("Bouton’s theorem");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("A position is P exactly when its nim-sum is 0 (Bouton, 1901).");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("First half of the proof: a move changes one row, so it changes at least one digit of the nim-sum.");
/* Translators: a title in the deck nim-lecture. */
N_ ("Back to zero");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("Second half: let s be the nim-sum. Some row a holds the highest digit of s. Then a ⊕ s is less than a, so going there is a move.");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("Note that the winning move is in the smallest row.");
/* Translators: a title in the deck nim-lecture. */
N_ ("A common slip");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("The nim-sum is 5, and no row has 5 matches to take. The nim-sum says which digits to change, not how many matches to remove.");
/* Translators: a title in the deck nim-lecture. */
N_ ("How many winning moves?");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("One for each row that holds the highest digit of the nim-sum. Ask why their number is always odd.");
/* Translators: a title in the deck nim-lecture. */
N_ ("Size is no obstacle");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("There are about six million positions below this one, and nine columns decide it. The strategy takes time linear in the number of digits.");
/* Translators: a title in the deck nim-lecture. */
N_ ("When the last match loses");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("The game from the film Last Year at Marienbad. Play as before, until your move would leave no row of 2 or more.");
/* Translators: a title in the deck nim-lecture. */
N_ ("The misère endgame");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("Here the two games part. Leave an odd number of single matches: take 1, where normal play takes 2.");
/* Translators: a title in the deck nim-lecture. */
N_ ("To take home");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("Find every winning move. Then prove that no row can offer two.");
/* Translators: a title in the deck sums-of-games. */
N_ ("Take one or two");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("Label the sizes from 0 upwards as won or lost. The multiples of 3 are lost.");
/* Translators: a title in the deck sums-of-games. */
N_ ("Win plus win");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("Each game alone is a win for the player to move. Side by side they are a loss.");
/* Translators: a title in the deck sums-of-games. */
N_ ("Win plus win, again");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("Two wins once more, and this time the sum is a win. So knowing who wins each part is not enough: we need a number for each.");
/* Translators: a title in the deck sums-of-games. */
N_ ("A lost game changes nothing");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("The row of 6 is lost by itself. Answer there whenever the other player moves there, and play the rest as usual.");
/* Translators: a title in the deck sums-of-games. */
N_ ("The mex");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("The value of a position is the least number that is not the value of an option. Let the room fill in the strip before you show it.");
/* Translators: a title in the deck sums-of-games. */
N_ ("A row in disguise");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("A row of value 3 cancels a Nim row of 3. That is the Sprague–Grundy theorem in one picture.");
/* Translators: a title in the deck sums-of-games. */
N_ ("The value of a sum");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("Replace each row by its value, and take the nim-sum. Only one of the 13 moves wins.");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("Two tempting moves lose: 4 to 1, which wins the Nim part alone, and 7 to 5, which treats the 7 as a Nim row.");
/* Translators: a title in the deck sums-of-games. */
N_ ("Three ways to win");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("The total is 7, and the winning moves take 1, 3 and 5. The amount to take is not the total.");
/* Translators: a title in the deck sums-of-games. */
N_ ("A value can go up");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("Most people find only the move in the Nim row. Going from 3 to 1 raises a value from 0 to 1, and wins too. Such moves do not harm the theorem, since the other player can undo them.");
/* Translators: a title in the deck sums-of-games. */
N_ ("A game that makes its own sums");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("Knock down one pin or two neighbours. A row falls into two, so the value of an option is itself a nim-sum.");
/* Translators: a title in the deck sums-of-games. */
N_ ("A row too long to count");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("Each value depends on the four before it. Once four in a row recur, all the rest do: the period is 7.");
/* Translators: a title in the deck sums-of-games. */
N_ ("Where the theory stops");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("Two equal games cancel in normal play, and so do two equal misère Nim rows of 2 or more. Yet this is a win. In misère play, values do not add.");
