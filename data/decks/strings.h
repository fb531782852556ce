/* For xgettext only. Made by: po/extract-decks >data/decks/strings.h */
/* Translators: a title in the deck maths-circle. */
N_ ("The match game");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck maths-circle. */
N_ ("Two players take turns.");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck maths-circle. */
N_ ("Choose one row, and take as many matches from it as you like.");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck maths-circle. */
N_ ("Whoever takes the last match wins.");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("This takes about an hour. Give each pair 20 matches or counters.");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Read the rules aloud, and ask: may I take a whole row? (Yes.) May I take from two rows, or pass? (No.)");
/* Translators: a title in the deck maths-circle. */
N_ ("Can anybody beat the computer?");
/* Translators: a question, whose $formulas$ stay as they are, in the deck maths-circle. */
N_ ("You go first. What would you take?");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Ask who would like to try, and press P to let them play. The computer will almost certainly win. Promise that by the end they’ll all be able to beat it.");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("If the child starts by taking 2 from row A, they can win. Ask how they knew!");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Then give the pairs five minutes to play this position themselves.");
/* Translators: a title in the deck maths-circle. */
N_ ("Start small");
/* Translators: a question, whose $formulas$ stay as they are, in the deck maths-circle. */
N_ ("It’s your move. What do you take?");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Say: when a problem is too hard, try a smaller one. Everybody will take all six. Ask why taking five would be a mistake. (The other player gets the last match.)");
/* Translators: a title in the deck maths-circle. */
N_ ("Two single matches");
/* Translators: a question, whose $formulas$ stay as they are, in the deck maths-circle. */
N_ ("Would you rather go first or second?");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Ask for hands. Nobody has a choice here, so whoever starts must lose.");
/* Translators: a title in the deck maths-circle. */
N_ ("Traps");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck maths-circle. */
N_ ("[lost: 1 1] is a trap. If you have to move from a trap, a careful player will beat you, whatever you do.");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck maths-circle. */
N_ ("So to win, leave a trap for your opponent every time.");
/* Translators: a question, whose $formulas$ stay as they are, in the deck maths-circle. */
N_ ("What other traps are there?");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Start a list of traps on the board, with 1, 1 at the top. Finding more is the job for the rest of the hour.");
/* Translators: a title in the deck maths-circle. */
N_ ("Twins");
/* Translators: a question, whose $formulas$ stay as they are, in the deck maths-circle. */
N_ ("Play this with a friend. Is it a trap?");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Give them five minutes, taking turns to start. Wait until somebody notices that the second player can copy.");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Ask: would copying work with 100 and 100? (Yes.) Why can’t the copier ever get stuck? (The rows were equal, so whatever was taken from one is still there in the other.)");
/* Translators: a title in the deck maths-circle. */
N_ ("Nearly twins");
/* Translators: a question, whose $formulas$ stay as they are, in the deck maths-circle. */
N_ ("Can you leave a trap?");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Press V for a vote, and then the number that most of them chose. Taking 4 from the 7 leaves twins.");
/* Translators: a title in the deck maths-circle. */
N_ ("Twins and a stranger");
/* Translators: a question, whose $formulas$ stay as they are, in the deck maths-circle. */
N_ ("Can you leave a trap?");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Let them talk in pairs for a minute. Take the whole row of 5 away, and twins are left. Then ask about 2, 2, 5, 5. It’s a trap, because you can copy inside each pair.");
/* Translators: a title in the deck maths-circle. */
N_ ("One, two, three");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck maths-circle. */
N_ ("There are no twins here, and there are six moves to try.");
/* Translators: a question, whose $formulas$ stay as they are, in the deck maths-circle. */
N_ ("Does any of them win?");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Give one move to each group, and ask for the reply. Click a move to play it, press C for the reply, and R to start again.");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Every reply leaves twins. So this is a new kind of trap, and it goes on the list.");
/* Translators: a title in the deck maths-circle. */
N_ ("A hunt for traps");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck maths-circle. */
N_ ("These are traps: [lost: 1 2 3], [lost: 1 4 5], [lost: 2 4 6].");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck maths-circle. */
N_ ("These are not: [won: 1 3 4], [won: 2 3 5].");
/* Translators: a question, whose $formulas$ stay as they are, in the deck maths-circle. */
N_ ("What do the traps have in common?");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Allow ten minutes. They will say “the total is even” or “two rows add up to the third”. Praise both, and then point at the second line, which breaks them.");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Then say: the twins are still there, but they’re hiding.");
/* Translators: a title in the deck maths-circle. */
N_ ("The secret is in the bundles");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck maths-circle. */
N_ ("Tie a row into bundles of 1, 2, 4, 8 and so on. Always tie the biggest one that you can.");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck maths-circle. */
N_ ("$13 = 8 + 4 + 1$");
/* Translators: a question, whose $formulas$ stay as they are, in the deck maths-circle. */
N_ ("How would you tie up 6? And 11?");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Have them do it with their own matches. 6 is 4 and 2, and 11 is 8, 2 and 1. Ask whether a row ever needs two bundles of the same size. (No, those two would make a bigger one.)");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Read each question aloud, and let the children answer before you click. If you see numbered choices, take a vote and press the number that wins. They should end up saying it themselves: in a trap, every bundle has a partner.");
/* Translators: a title in the deck maths-circle. */
N_ ("The first game again");
/* Translators: a question, whose $formulas$ stay as they are, in the deck maths-circle. */
N_ ("Which bundle has no partner? What should you take?");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Let them bundle it on their desks first, and then go through the steps. The 2 in row A has no partner, so take it.");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("The later steps bring in binary digits. With young children, press W to go straight to the move.");
/* Translators: a title in the deck maths-circle. */
N_ ("Now beat the computer");
/* Translators: a question, whose $formulas$ stay as they are, in the deck maths-circle. */
N_ ("You go first. How can you be sure to win?");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Ask who will play for the class, press P, and let the others give advice. To start, take one match from any row. Before every move, ask which bundles have no partner.");
/* Translators: a title in the deck maths-circle. */
N_ ("To try at home");
/* Translators: a question, whose $formulas$ stay as they are, in the deck maths-circle. */
N_ ("Challenge somebody to this. Will you go first, or politely let them?");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Don’t tell them. It’s a trap, so being polite wins.");
/* Translators: a title in the deck maths-circle. */
N_ ("And one more");
/* Translators: a speaker’s note in the deck maths-circle. */
N_ ("Leave this one for home too. You can win it, by taking 1 from the row of 5.");
/* Translators: a title in the deck nim-lecture. */
N_ ("Nim");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck nim-lecture. */
N_ ("Two players take turns. A move takes one or more matches from one row. Whoever cannot move loses.");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck nim-lecture. */
N_ ("Today we solve this game completely, using nothing but its rules.");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("This takes about 90 minutes. The audience needs induction, and it helps if they have met vector spaces. For a shorter class, leave out the proofs of Results 4 and 7.");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("If somebody knows the trick with binary digits, ask them to keep it quiet. We are going to find out where it comes from.");
/* Translators: a title in the deck nim-lecture. */
N_ ("A game to open with");
/* Translators: a question, whose $formulas$ stay as they are, in the deck nim-lecture. */
N_ ("You go first. What would you take?");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("Ask for a volunteer, and press P for their game. Afterwards, ask the room at what point they could tell who would win. The only winning start is to take 2 from row A, but don’t say so yet.");
/* Translators: a title in the deck nim-lecture. */
N_ ("Some words that we need");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck nim-lecture. */
N_ ("A position is a win, or N, if the next player can force a win. Our pictures mark it W.");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck nim-lecture. */
N_ ("It is a trap, or P, if the previous player can. Our pictures mark it T.");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck nim-lecture. */
N_ ("Its options are the positions one move away. Its length is the largest number of moves that the game can still last.");
/* Translators: a question, whose $formulas$ stay as they are, in the deck nim-lecture. */
N_ ("What are the options of (1, 2)? What is its length?");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("The options are (0, 2), (1, 1) and (1, 0), and the length is 3. Point out that every option is shorter than the position. That is what lets us use induction.");
/* Translators: a title in the deck nim-lecture. */
N_ ("Work backwards from the end");
/* Translators: a question, whose $formulas$ stay as they are, in the deck nim-lecture. */
N_ ("Which of these positions are traps?");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("Each arrow is a move. Ask which position we can decide first (the empty one), and let the room call each label before you click.");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("The traps are the empty position, (1, 1) and (2, 2).");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("Say that this is the reasoning they have just used on the graph. Write the two-part test on the board, and leave it there: no move stays in S, and from outside S some move leads in.");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("Ask the room for the proof before you show it. They only have to check the two parts of the test.");
/* Translators: a title in the deck nim-lecture. */
N_ ("Three rows");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck nim-lecture. */
N_ ("There is nothing to copy here.");
/* Translators: a question, whose $formulas$ stay as they are, in the deck nim-lecture. */
N_ ("Is this position a win or a trap?");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("Ask for moves, click each one, and press C for the reply and R to start again. Every reply leaves two equal rows, so it is P.");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("Then ask: could 1, 2, 4 be P as well? (No, it has a move to 1, 2, 3.) That is the idea of the next result.");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("Say that the first step, “at most one”, is the argument that they have just found. Before the last step, ask what must happen when s + 1 sizes share s moves. (Two sizes use the same move.) Point out the bound, which we will need later.");
/* Translators: a title in the deck nim-lecture. */
N_ ("A new addition");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck nim-lecture. */
N_ ("Define $a \\oplus b$ as the one size $c$ for which $(a, b, c)$ is P.");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck nim-lecture. */
N_ ("Since [lost: 1 2 3] is P, we know that [sum: 1 2 = 3].");
/* Translators: a question, whose $formulas$ stay as they are, in the deck nim-lecture. */
N_ ("What are $1 \\oplus 3$, $a \\oplus 0$ and $a \\oplus a$?");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("The answers are 2, a and 0. Say “nim-sum” for ⊕. Stress that it is defined by the game alone, and that we have no formula for it yet.");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("Each cell holds the nim-sum of its two headings. Let the room call it out before you click. Ask why no number comes twice in a line. (That would give two missing rows for one position.)");
/* Translators: a title in the deck nim-lecture. */
N_ ("Two games side by side");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck nim-lecture. */
N_ ("Rows A to C are one trap, and rows D and E are another. We write [rows: 1 2 3 ⊥ 4 4].");
/* Translators: a question, whose $formulas$ stay as they are, in the deck nim-lecture. */
N_ ("I move first. How do you beat me?");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("Read ⊥ as “beside”. Click a move on either side, and ask for the reply. The answer is always on the side where you moved.");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("Ask them to put the strategy that they have just used into one sentence. (Always reply on the same side.) Then say what it buys us: we can add or remove a P-position whenever we like.");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("Ask for (1 ⊕ 2) ⊕ 3 and 1 ⊕ (2 ⊕ 3). Both are 0, but nothing so far says that they had to agree.");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("Go slowly in the first step. Write a, b, x, x on the board, and circle first the two x’s and then a, b, x.");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("This is a good place for a break.");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("They found a ⊕ 0 and a ⊕ a themselves. To cancel a, add it to both sides. Ask what we look for first in a new vector space. (A basis: a few numbers from which ⊕ makes every other in just one way.)");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("Ask where we have seen this already. It is the bound in Result 2.");
/* Translators: a title in the deck nim-lecture. */
N_ ("Looking for a basis");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck nim-lecture. */
N_ ("From 1 and 2 we can make 0, 1, 2 and 3, and nothing else. So we need 4 as well.");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck nim-lecture. */
N_ ("Then [sum: 4 1 = 5], [sum: 4 2 = 6] and [sum: 4 3 = 7].");
/* Translators: a question, whose $formulas$ stay as they are, in the deck nim-lecture. */
N_ ("Why must $4 \\oplus 1$ be 5? Which number do we need next?");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("By Result 6, 4 ⊕ 1 is at most 5. It isn’t below 4, or else we could make 4 from 1 and 2. It isn’t 4, since 1 isn’t 0.");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("The next number is 8. Let them guess the general statement.");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("Say that this is the argument for 4 ⊕ 1, made general. Keep m = 2 on the board beside it, with the blocks 0 to 3 and 4 to 7, and ask what each step says about them.");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("The last step uses a fact from school: every number is a sum of different powers of two in exactly one way.");
/* Translators: a title in the deck nim-lecture. */
N_ ("Now we can calculate");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck nim-lecture. */
N_ ("Write each number in the basis, and cancel equal terms.");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck nim-lecture. */
N_ ("$5 \\oplus 6 = (4 \\oplus 1) \\oplus (4 \\oplus 2) = 1 \\oplus 2 = 3$");
/* Translators: a question, whose $formulas$ stay as they are, in the deck nim-lecture. */
N_ ("What is $11 \\oplus 13$?");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("The 8s and the 1s cancel, which leaves 2 ⊕ 4 = 6. Ask what coordinates in this basis are usually called. (Binary digits.)");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("Explain that a row “holds” the powers of two in its binary digits, so 5 holds 4 and 1. Ask them to test the theorem on our first game, 3, 4, 5. (Only one row holds a 2, so it is N.)");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("Charles Bouton published this in 1901. He started from the binary digits, as the last step does, and we have derived them.");
/* Translators: a title in the deck nim-lecture. */
N_ ("Find the winning move");
/* Translators: a question, whose $formulas$ stay as they are, in the deck nim-lecture. */
N_ ("The nim-sum is 5, but no row has 5 matches. What now?");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("Press V for a vote. The nim-sum says which digits to change, and not how many matches to take. Since 4 ⊕ 5 = 1, cut the 4 down to 1.");
/* Translators: a title in the deck nim-lecture. */
N_ ("To take home");
/* Translators: a question, whose $formulas$ stay as they are, in the deck nim-lecture. */
N_ ("Find every winning move. Then prove that in an N-position their number is always odd.");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("The nim-sum is 14, and there are three moves: 10 to 4, 12 to 2 and 15 to 1. There is one in each row that holds the largest power of the nim-sum, and an odd number of rows hold that.");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("If there is time, press P and give the first volunteer a rematch.");
/* Translators: a title in the deck nim-lecture. */
N_ ("And one more");
/* Translators: a speaker’s note in the deck nim-lecture. */
N_ ("Leave this one for home too. The nim-sum is 0, so it is a trap.");
/* Translators: a title in the deck sums-of-games. */
N_ ("Sums of games");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck sums-of-games. */
N_ ("Several games lie side by side. On your turn, you move in just one of them. Whoever cannot move loses.");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck sums-of-games. */
N_ ("Books call a trap P, and a win N. We know that a Nim position is P exactly when");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck sums-of-games. */
N_ ("$a_1 \\oplus \\dots \\oplus a_k = 0$.");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("This takes about an hour, and follows the lecture on Nim. Remind them that P, or a trap, means that the player to move loses, and N that they win. Ask for 3 ⊕ 5 to warm up. (6.)");
/* Translators: a title in the deck sums-of-games. */
N_ ("Today’s problem");
/* Translators: a question, whose $formulas$ stay as they are, in the deck sums-of-games. */
N_ ("There are 13 moves, and only one wins. Which?");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("Read out both rules. Collect three guesses, and write them on the board for the end of the lecture. The answer is to take the whole row of 4, but keep that to yourself.");
/* Translators: a title in the deck sums-of-games. */
N_ ("Every game is a graph");
/* Translators: a question, whose $formulas$ stay as they are, in the deck sums-of-games. */
N_ ("Which of these positions are traps?");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("Each arrow is a move. Start from the end, and let the room call each label before you click. The traps are the multiples of 3.");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("Say that this is the rule they have just used, and that an option is a position one move away. Write the two-part test on the board, since today’s main proof needs it.");
/* Translators: a title in the deck sums-of-games. */
N_ ("Two wins side by side");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck sums-of-games. */
N_ ("Each row alone is a win.");
/* Translators: a question, whose $formulas$ stay as they are, in the deck sums-of-games. */
N_ ("Is the sum a win or a trap?");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("It is a trap. Let the room try its three moves, and press C to answer each. R starts again.");
/* Translators: a title in the deck sums-of-games. */
N_ ("Two more wins");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck sums-of-games. */
N_ ("Each row alone is a win.");
/* Translators: a question, whose $formulas$ stay as they are, in the deck sums-of-games. */
N_ ("Is the sum a win or a trap?");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("This time it is a win, since going from 5 to 4 leaves the trap that we have just seen. Ask what that tells us. Knowing who wins each part isn’t enough.");
/* Translators: a title in the deck sums-of-games. */
N_ ("A number for every position");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck sums-of-games. */
N_ ("The mex of a set is the smallest of 0, 1, 2, … that is not in it. The value $g(X)$ of a position is");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck sums-of-games. */
N_ ("$g(X) = \\mex\\{g(Y) : X \\to Y\\}$.");
/* Translators: a question, whose $formulas$ stay as they are, in the deck sums-of-games. */
N_ ("What is $\\mex\\{0, 1, 3\\}$? What is the value if there is no move?");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("The answers are 2 and 0. Read the arrow as “has a move to”. Then ask for the value of a Nim row of n. (It is n.)");
/* Translators: a title in the deck sums-of-games. */
N_ ("The values of our game");
/* Translators: a question, whose $formulas$ stay as they are, in the deck sums-of-games. */
N_ ("Work out $g(0), g(1), \\dots, g(7)$.");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("Give them two minutes. If they are stuck, do g(2) together: its options have the values 1 and 0, so it is 2.");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("The values go 0, 1, 2, 0, 1, 2, 0, 1. Point out that 4 has the value 1, and ask which Nim row cancelled it earlier.");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck sums-of-games. */
N_ ("Read X ⊥ (n) as “X beside a Nim row of n”.");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("Ask where the proof uses each half of the mex. The same value can’t be reached, so no move stays in S. Every smaller value can, so there is always a move into S.");
/* Translators: a title in the deck sums-of-games. */
N_ ("A value can go up");
/* Translators: a question, whose $formulas$ stay as they are, in the deck sums-of-games. */
N_ ("There are two winning moves. Can you find both?");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("Most people only find the move that empties the Nim row. Going from 3 to 1 raises a value from 0 to 1, and wins too. A Nim row can’t do that, but it does no harm, since such a move can always be undone.");
/* Translators: a title in the deck sums-of-games. */
N_ ("Three facts from last time");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck sums-of-games. */
N_ ("Result 1: two equal Nim rows are P.");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck sums-of-games. */
N_ ("Result 3: adding or removing a P-position never changes who wins.");
/* Translators: a paragraph, whose [claims] and $formulas$ stay as they are, in the deck sums-of-games. */
N_ ("By the definition of $\\oplus$, the position $(a, b, a \\oplus b)$ is P.");
/* Translators: a question, whose $formulas$ stay as they are, in the deck sums-of-games. */
N_ ("Can you guess the value of a sum of two games?");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("Result 3 holds for any games, because its proof never mentions matches. If somebody guesses that values add as usual, go back to 4 beside 1. Both have the value 1, and the sum is P.");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("Roland Sprague found this in 1935, and Patrick Grundy in 1939. Draw X, Y and the five Nim rows on the board, and circle them in the two ways: first X with a, Y with b, and a, b, c; then the two a’s, the two b’s, and what is left.");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("The last two steps are a second proof. To skip them, press Ctrl+Page Down.");
/* Translators: a title in the deck sums-of-games. */
N_ ("Today’s problem, solved");
/* Translators: a question, whose $formulas$ stay as they are, in the deck sums-of-games. */
N_ ("Replace each row by its value. Which move wins?");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("Give them three minutes, and press V for a vote. The total is 1 ⊕ 1 ⊕ 3 ⊕ 3 ⊕ 4 = 4, so take the whole row of 4.");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("Two tempting moves lose: 4 to 1, which wins the Nim part alone, and 7 to 5, which treats the 7 as a Nim row. Check the guesses on the board.");
/* Translators: a title in the deck sums-of-games. */
N_ ("A game that makes its own sums");
/* Translators: a question, whose $formulas$ stay as they are, in the deck sums-of-games. */
N_ ("A move can cut the row in two. What is the value of the two pieces together?");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("This game is called Kayles. By the theorem, two pieces have the nim-sum of their values. Ask for g(3): a move leaves 2, 1, or 1 beside 1, with the values 2, 1 and 0, so it is 3.");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("From 71 on, the values repeat every 12.");
/* Translators: a title in the deck sums-of-games. */
N_ ("To take home");
/* Translators: a question, whose $formulas$ stay as they are, in the deck sums-of-games. */
N_ ("Find both winning moves.");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("Let them copy this down, and keep the answer for next time. The values are 0, 4 and 6. One move takes the 6 down to 4. The other takes 3 from the 9, which raises its value to 2.");
/* Translators: a title in the deck sums-of-games. */
N_ ("And one more");
/* Translators: a speaker’s note in the deck sums-of-games. */
N_ ("Leave this one for home too. The values are 2, 4 and 6, so it is a trap.");
