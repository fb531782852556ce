<?xml version="1.0" encoding="UTF-8"?>
<!-- Each entry has a title, a label of one line, a statement and the steps of its proof. A proof
     cites only the entries above it. -->
<notebook>
  <chapter>
    <title>Traps and wins</title>

    <result id="games" lesson="winning-and-losing">
      <title>Definition: Games, P and N</title>
      <label>P means a trap, and N means a win</label>
      <text>
        In an impartial game two players move in turn, and from any position both have the same
        moves. The positions one move away are its options. Our games are finite: a position has
        finitely many options, and a longest possible play, whose number of moves is its length. In
        normal play, whoever cannot move loses. In misère play, whoever cannot move wins. We mean
        normal play unless we say otherwise. A position is a win, or N, if the next player, whose
        turn it is, can force a win. It is a trap, or P, if the other player, the previous one, can.
        Pictures mark them W and T.
      </text>
    </result>

    <result id="nim" lesson="rules">
      <title>Definition: Nim</title>
      <label>Take one or more matches from one row</label>
      <text>
        A position of Nim is a list (a₁, …, aₖ) of the sizes of its rows, which are whole numbers:
        0, 1, 2 and so on. A move takes one or more matches from one row. The order of the rows
        makes no difference to the play, and neither does an empty row. The length of a position is
        its number of matches.
      </text>
    </result>

    <result id="winning-or-losing" lesson="winning-and-losing">
      <title>Every position is a trap or a win</title>
      <label>N means that some move leads to P</label>
      <text>
        Every position is either P or N. It is N exactly when some option is P. This gives the
        two-part test. Let S be a set of positions of a game. If no move leads from S back into S,
        and every position outside S has a move into S, then S is the set of that game’s
        P-positions.
      </text>
      <step>
        We use induction on the length of the position X. Its options have smaller lengths, so
        assume that each of them is P or N. At length 0 there are no options, and so there is
        nothing to assume.
      </step>
      <step>
        If some option is P, the next player moves there and can force a win, so X is N. Otherwise
        every option is N. Then the next player either cannot move or hands over a forced win, so X
        is P. It cannot be both, since only one player wins.
      </step>
      <step>
        For the test we use induction on the length again: assume that an option of X is P exactly
        when it is in S. If X is in S, none of its options is, so X is P. If X is outside S, one of
        its options is in S, so X is N.
      </step>
    </result>

    <result id="one-or-two" lesson="one-or-two">
      <title>Taking up to k</title>
      <label>The multiples of k + 1 are traps</label>
      <text>
        Let k ≥ 1. If a move takes from 1 to k matches from a single row, then a row of n is P
        exactly when n is a multiple of k + 1.
      </text>
      <step>
        Use the two-part test on the multiples of k + 1. Any two of them are more than k apart, so
        no move leads from one to another. Any other n leaves a remainder from 1 to k on division by
        k + 1, and taking that remainder leaves a multiple.
      </step>
    </result>

    <result id="binary" lesson="bundles">
      <title>Binary digits</title>
      <label>A row can be tied into bundles in exactly one way</label>
      <text>
        Every whole number is a sum of different powers of two in exactly one way. We say that it
        holds those powers. Its binary digits are 1 for each power that it holds, and 0 for the
        others.
      </text>
      <step>Different powers of two below 2ᵐ add up to at most 1 + 2 + … + 2ᵐ⁻¹ = 2ᵐ − 1.</step>
      <step>
        Now use induction on the number n. For n = 0 only the empty sum will do. Otherwise choose m
        with 2ᵐ ≤ n &lt; 2ᵐ⁺¹. Larger powers are too big, and the smaller ones fall short even
        together, so any sum for n must use 2ᵐ. What is left, n − 2ᵐ, has exactly one sum by
        induction. It is less than 2ᵐ, so that sum does not use 2ᵐ again.
      </step>
    </result>
  </chapter>

  <chapter>
    <title>The nim-sum, from play alone</title>

    <result id="two-rows" lesson="two-rows">
      <title>Result 1: Two rows</title>
      <label>Result 1: two equal rows are a trap</label>
      <text>For all sizes a and b, the Nim position (a, b) is P exactly when a = b.</text>
      <step>
        Use the two-part test on the positions with equal rows. A move changes just one row, so it
        makes equal rows unequal. From unequal rows, shortening the longer one makes them equal.
      </step>
    </result>

    <result id="missing-row" lesson="missing-row">
      <title>Result 2: The missing row</title>
      <label>Result 2: there is exactly one missing row</label>
      <text>
        For every Nim position X there is exactly one size c for which X with an extra row of c is
        P. This missing row is no longer than the number of matches in X.
      </text>
      <step>
        Write (X, c) for X with an extra row of c. There is at most one such size. If (X, c) and (X,
        d) were both P, with c &lt; d, then shortening d to c would be a move from P to P, and a
        P-position has no such move.
      </step>
      <step>
        Let X have s matches. A row allows one move for each of its matches, so X allows exactly s
        moves. Suppose that (X, 0), (X, 1), …, (X, s) were all N. Each would have a move to a
        P-position. That move cannot be in the extra row, which only leads to another position in
        this list. So it is one of the s moves in X.
      </step>
      <step>
        There are s + 1 sizes and only s moves, so two different sizes c and d use the same move,
        say from X to Y. Then (Y, c) and (Y, d) are both P, which the first step rules out. So
        one of the sizes from 0 to s makes a P-position.
      </step>
    </result>

    <result id="nim-addition" lesson="new-addition">
      <title>Definition: The nim-sum ⊕</title>
      <label>a ⊕ b is the missing row of (a, b)</label>
      <text>
        For sizes a and b, the nim-sum a ⊕ b is the size c for which (a, b, c) is P. By Result 2
        there is exactly one. This is all that we know of ⊕ so far: its link with binary digits is
        still to be proved.
      </text>
    </result>

    <result id="table-rule" lesson="new-addition">
      <title>The rule of the table</title>
      <label>Each cell holds the smallest free number</label>
      <text>
        For all a and b, a ⊕ b is the smallest whole number that is neither x ⊕ b for any x &lt; a,
        nor a ⊕ y for any y &lt; b.
      </text>
      <step>
        Let c = a ⊕ b. If c were x ⊕ b with x &lt; a, then shortening a to x would lead from (a, b,
        c) to (x, b, c), which is a move from P to P. The same goes for a ⊕ y. So c is not among
        those numbers.
      </step>
      <step>
        Now let d &lt; c. By Result 2, (a, b, d) is N, so it has a move to a P-position. That move
        is not in the third row, since c is the only size that makes a P-position with a and b. So
        some (x, b, d) with x &lt; a or some (a, y, d) with y &lt; b is P. That says that d is x ⊕ b
        or a ⊕ y.
      </step>
    </result>

    <result id="orthogonal-sum" lesson="side-by-side">
      <title>Definition: The orthogonal sum ⊥</title>
      <label>X ⊥ Y is two positions side by side</label>
      <text>
        For positions X and Y of any impartial games, X ⊥ Y is the position in which they lie side
        by side, and a move is made in just one of them. This is again a finite impartial game, and
        its length is the length of X plus that of Y. We call it the sum of its parts X and Y. The
        order and grouping of the parts make no difference to the play. In Nim, X ⊥ Y is simply all
        the rows of both.
      </text>
    </result>

    <result id="losing-side" lesson="side-by-side">
      <title>Result 3: A trap changes nothing</title>
      <label>Result 3: a trap changes nothing</label>
      <text>
        For all positions X and Y of any impartial games, if X is P, then X ⊥ Y is P exactly when Y
        is P.
      </text>
      <step>
        First we show that if X and Y are both P, so is X ⊥ Y. We use induction on the length of X ⊥
        Y. Any move turns one side into an N-position, so there is a reply on that side that makes
        it P again. That leaves two P-positions side by side, with a smaller length, and their sum
        is P by induction. So every option of X ⊥ Y is N, and X ⊥ Y is P.
      </step>
      <step>
        If instead Y is N, it has an option Z that is P. Then X ⊥ Z is P by the first step, and
        it is an option of X ⊥ Y. So X ⊥ Y is N.
      </step>
    </result>

    <result id="associative" lesson="laws">
      <title>Result 4: Grouping never matters</title>
      <label>Result 4: ⊕ is associative</label>
      <text>
        For all a, b and c, (a ⊕ b) ⊕ c = a ⊕ (b ⊕ c). So a₁ ⊕ … ⊕ aₖ needs no brackets, and we call
        it the nim-sum of the position (a₁, …, aₖ). Every Nim position is P exactly when its nim-sum
        is 0.
      </text>
      <step>
        First, replacing two rows a and b by one row of x = a ⊕ b never changes who wins. Let Z be
        the other rows, if there are any, and look at (a, b, x, x) ⊥ Z. Its part (x, x) is P by
        Result 1, so by Result 3 it is P exactly when (a, b) ⊥ Z is. Its part (a, b, x) is P by the
        definition of ⊕, so it is also P exactly when (x) ⊥ Z is.
      </step>
      <step>
        Let y = (a ⊕ b) ⊕ c and z = a ⊕ (b ⊕ c). By definition (a ⊕ b, c, y) and (a, b ⊕ c, z) are
        P. By the first step, so are (a, b, c, y) and (a, b, c, z). But (a, b, c) has only one
        missing row, by Result 2. So y = z.
      </step>
      <step>
        For the last claim we use induction on the number of rows. A single row is P exactly when it
        is empty, since otherwise it can be taken whole. With more rows, replace the first two by
        their ⊕. That changes neither who wins nor the ⊕ of all the rows, and it leaves one row
        fewer.
      </step>
    </result>

    <result id="vector-space" lesson="laws">
      <title>Result 5: The laws of ⊕</title>
      <label>Result 5: equal numbers cancel</label>
      <text>
        For all a and b, a ⊕ b = b ⊕ a, a ⊕ 0 = a and a ⊕ a = 0. If a ⊕ b = a ⊕ c, then b = c. Under
        ⊕ the sizes form a vector space over the field with two elements, 0 and 1.
      </text>
      <step>
        The order of the rows makes no difference, so (a, b) and (b, a) have the same missing row.
        An empty row makes no difference either, so (a, 0, a) and (a, a, 0) are P by Result 1. That
        says that a ⊕ 0 = a and a ⊕ a = 0.
      </step>
      <step>
        By these laws and Result 4, a ⊕ (a ⊕ b) = (a ⊕ a) ⊕ b = b. So if a ⊕ b = a ⊕ c, adding a to
        both sides gives b = c.
      </step>
      <step>
        So the sizes form a commutative group, in which each is its own opposite. Define 0 · a = 0
        and 1 · a = a. In the field 1 + 1 = 0, so the law (1 + 1) · a = 1 · a ⊕ 1 · a says that 0 =
        a ⊕ a, which is true. Every other law of scalars reduces to a = a or to a ⊕ 0 = a.
      </step>
    </result>

    <result id="bound" lesson="never-more">
      <title>Result 6: Never more than the sum</title>
      <label>Result 6: a ⊕ b ≤ a + b</label>
      <text>For all a and b, a ⊕ b ≤ a + b.</text>
      <step>
        By definition a ⊕ b is the missing row of (a, b). That position has a + b matches, and by
        Result 2 its missing row is no longer than that.
      </step>
    </result>

    <result id="powers-of-two" lesson="powers-of-two">
      <title>Result 7: Powers of two</title>
      <label>Result 7: 2ᵐ ⊕ n = 2ᵐ + n for n &lt; 2ᵐ</label>
      <text>
        For all m ≥ 0 and all n &lt; 2ᵐ, we have 2ᵐ ⊕ n = 2ᵐ + n. The ⊕ of different powers of two
        is their ordinary sum, where the ⊕ of no numbers is 0. So the powers of two are a basis:
        every number is the ⊕ of different ones in exactly one way.
      </text>
      <step>
        Let the block Bₘ be the numbers from 0 to 2ᵐ − 1. Call it closed if u ⊕ v is in Bₘ whenever
        u and v are. We use induction on m to show that every block is closed, and prove the formula
        2ᵐ ⊕ n = 2ᵐ + n on the way. B₀ holds only 0, and it is closed because 0 ⊕ 0 = 0, by Result
        5.
      </step>
      <step>
        Now assume that Bₘ is closed, and let n be in Bₘ. By Results 4 and 5, (2ᵐ ⊕ n) ⊕ n = 2ᵐ. If
        2ᵐ ⊕ n were in Bₘ, this would put 2ᵐ in Bₘ too, which is false. So 2ᵐ ⊕ n is at least 2ᵐ. By
        Result 6 it is at most 2ᵐ + n. So 2ᵐ ⊕ n = 2ᵐ + j for some j with 0 ≤ j ≤ n.
      </step>
      <step>
        Keep m fixed, and use a second induction, on n: assume that 2ᵐ ⊕ i = 2ᵐ + i for all i &lt;
        n. If j were less than n, this would give 2ᵐ ⊕ j = 2ᵐ + j = 2ᵐ ⊕ n, and so j = n by Result
        5, a contradiction. So j = n, and the formula holds for this m and every n in Bₘ.
      </step>
      <step>
        Each number in Bₘ₊₁ is u or 2ᵐ + u for some u in Bₘ, and we now know that 2ᵐ + u = 2ᵐ ⊕ u.
        Take two such numbers, made from u and v. By Results 4 and 5 we may reorder their ⊕ and
        cancel two copies of 2ᵐ, so it is u ⊕ v or 2ᵐ ⊕ (u ⊕ v). The first is in Bₘ, since Bₘ is
        closed. So the second is 2ᵐ + (u ⊕ v) by the formula, which is less than 2ᵐ⁺¹. So Bₘ₊₁ is
        closed. That completes the induction on m, and the formula holds for all m.
      </step>
      <step>
        Last, the ⊕ of different powers of two is their ordinary sum, by induction on how many there
        are. With none, both are 0. Otherwise let 2ᵐ be the largest. By induction the ⊕ of the
        others is their sum, which is at most 1 + 2 + … + 2ᵐ⁻¹ = 2ᵐ − 1, so the formula applies. By
        “Binary digits”, every number is such a sum in exactly one way.
      </step>
    </result>

    <result id="bouton" lesson="whole-answer">
      <title>Bouton’s theorem</title>
      <label>In a trap, every bundle has a partner</label>
      <text>
        A Nim position is P exactly when every power of two is held by an even number of its rows.
        The nim-sum of the rows holds just those powers that an odd number of rows hold, so ⊕ is
        binary addition without carrying.
      </text>
      <step>
        By Result 7, each row is the ⊕ of the powers of two that it holds. By Results 4 and 5 we may
        sort all these powers and cancel equal ones in pairs. One copy is left of each power that an
        odd number of rows hold, and by Result 7 the nim-sum is their ordinary sum. By “Binary
        digits”, it holds exactly those powers.
      </step>
      <step>
        So the nim-sum is 0 exactly when no power is left. By Result 4, that is exactly when the
        position is P.
      </step>
      <step>
        The first sentence also has a direct proof, by the two-part test. For each power of two,
        count the rows that hold it. A move changes just one row, which gains or loses some power,
        so it cannot keep every count even. If some counts are odd, choose a row that holds the
        largest power with an odd count. Take that power away from the row, and add or remove each
        smaller power whose count is odd. Now every count is even. The row is shorter, because the
        smaller powers together are less than the one that it lost.
      </step>
    </result>

    <result id="winning-moves" lesson="all-winning-moves">
      <title>The winning moves</title>
      <label>Change a row a to a ⊕ s</label>
      <text>
        Let a Nim position have the nim-sum s ≠ 0, and let 2ʰ be the largest power of two that s
        holds. The winning moves are exactly those that change a row a that holds 2ʰ to a ⊕ s. There
        is at least one.
      </text>
      <step>
        Changing a row from a to b changes the nim-sum to s ⊕ a ⊕ b. By Results 4 and 5, the new
        position is P exactly when b = a ⊕ s. This is a move exactly when a ⊕ s &lt; a.
      </step>
      <step>
        By Bouton’s theorem, a and a ⊕ s hold the same powers above 2ʰ, and just one of them holds
        2ʰ. All the lower powers together are less than 2ʰ. So a ⊕ s &lt; a exactly when a holds 2ʰ.
        An odd number of rows hold it, so at least one does.
      </step>
    </result>

    <result id="misere" lesson="misere">
      <title>Misère Nim</title>
      <label>Play as usual until only single matches would be left</label>
      <text>
        Suppose that whoever takes the last match loses, and call a row long if it has 2 or more
        matches. A position with a long row is P exactly when its nim-sum is 0. A position with none
        is P exactly when it has an odd number of matches.
      </text>
      <step>
        In misère play the empty position is N, and any other is N exactly when some option is P. So
        the same induction gives the two-part test, with one change: the empty position must be
        outside S, and needs no move into S. Let S be the positions that the statement calls P. The
        empty position has an even number of matches, so it is outside S.
      </step>
      <step>
        No move stays in S. With no long row, a move makes the odd number of matches even. With a
        long row and the nim-sum 0, Bouton’s theorem says that the largest power of two in that row
        is held by another row as well, so there are two long rows. A move leaves at least one of
        them, and by Result 5 it leaves a nim-sum that is not 0.
      </step>
      <step>
        Every other position but the empty one has a move into S. With no long row, the number of
        matches is even, so take one. With exactly one, cut it to 0 or to 1, whichever leaves an odd
        number of matches. With two or more, the nim-sum is not 0. Make it 0, as in “The winning
        moves”, and a long row remains, since only one row has changed.
      </step>
    </result>
  </chapter>

  <chapter>
    <title>Sums of games</title>

    <result id="value" lesson="mex">
      <title>Definition: Mex and value</title>
      <label>The value is the mex of the options’ values</label>
      <text>
        The mex of a finite set of whole numbers is the smallest whole number that is not in it. The
        value g(X) of a position X, also called its Sprague–Grundy value, is the mex of the values
        of its options. This defines g by induction on the length, starting with 0 where there is no
        move. So X has an option of every value below g(X), and none of the value g(X) itself.
      </text>
    </result>

    <result id="mex" lesson="mex">
      <title>The mex rule</title>
      <label>A game is cancelled by a Nim row of its value</label>
      <text>
        For every position X of an impartial game and every Nim row of n matches, X ⊥ (n) is P
        exactly when n = g(X). In particular, X is P exactly when g(X) = 0.
      </text>
      <step>
        Use the two-part test on the positions X ⊥ (n), for all n and all positions X of the game.
        Let S be those with n = g(X). A move in the row changes n. A move in X changes g(X), up or
        down, because no option of X has the same value as X. No move changes both, so no move stays
        in S.
      </step>
      <step>
        If n &gt; g(X), shorten the row to g(X). If n &lt; g(X), move in X to an option of value n,
        which exists by the definition of the value. So every position outside S has a move into S.
        In particular, if your opponent leaves S by moving X up to a higher value, you move it back
        down.
      </step>
      <step>For the last claim take n = 0. An empty row adds no moves.</step>
    </result>

    <result id="periodic" lesson="repeating-values">
      <title>Subtraction games repeat</title>
      <label>Once a run of k values comes back, the values repeat</label>
      <text>
        In a subtraction game, the number of matches that a move takes must come from a fixed set of
        positive numbers. Suppose that this set has a largest number, k, and write g(n) for the
        value of a row of n. Then there are m ≥ 0 and p ≥ 1 such that g(n + p) = g(n) for all n ≥ m.
        To check a given m and p, it is enough to try the k sizes n = m, …, m + k − 1.
      </text>
      <step>
        Suppose that g(n + p) = g(n) for those k sizes. For the larger sizes we use induction on n.
        For n ≥ m + k, every allowed number t can be taken from n and from n + p, and m ≤ n − t &lt;
        n. So g(n + p − t) = g(n − t) by induction. The two rows have options of the same values,
        and so they have the same mex.
      </step>
      <step>
        It remains to find such m and p. A row has at most k options, so its value is at most k. So
        the run of values g(n), …, g(n + k − 1) is one of at most (k + 1)ᵏ lists. There are
        infinitely many n, so two of them give the same list. Call them m and m + p.
      </step>
    </result>

    <result id="sprague-grundy" lesson="adding-games">
      <title>The Sprague–Grundy theorem</title>
      <label>Values add like Nim rows</label>
      <text>
        For all k ≥ 1 and all positions X₁, …, Xₖ of finite impartial games in normal play, g(X₁ ⊥ …
        ⊥ Xₖ) = g(X₁) ⊕ … ⊕ g(Xₖ). So in any sum, a position can be replaced by a Nim row of its
        value without changing who wins.
      </text>
      <step>
        Take two positions X and Y, and let a = g(X), b = g(Y) and c = a ⊕ b. By the mex rule, X ⊥
        (a) and Y ⊥ (b) are P. By the definition of ⊕, so is (a, b, c). Using Result 3 twice, all
        three side by side make a P-position.
      </step>
      <step>
        Sort its parts differently, as (a, a) ⊥ (b, b) ⊥ X ⊥ Y ⊥ (c). The first two are P by Result
        1, so by Result 3 we may remove them, and (X ⊥ Y) ⊥ (c) is P. The mex rule, applied to X ⊥
        Y, now says that g(X ⊥ Y) = c.
      </step>
      <step>
        For k positions we use induction on k. One position needs no proof. For more, apply the case
        of two to X₁ ⊥ … ⊥ Xₖ₋₁ and Xₖ.
      </step>
      <step>
        By Result 1, (n) ⊥ (n) is P, so by the mex rule a Nim row of n has the value n. Replacing a
        part by a row of its value therefore keeps the value of the sum. By the mex rule, that value
        decides who wins.
      </step>
      <step>
        The formula also has a direct proof, by induction on the length of the sum. Let s be the ⊕
        of the parts’ values, and assume that the formula gives the value of each option. A move
        changes the value of exactly one part, so by Result 5 no option has the value s.
      </step>
      <step>
        Now let t &lt; s, and let 2ʰ be the largest power of two that just one of s and t holds. It
        is s that holds it, since s is larger. By Bouton’s theorem, some part’s value a holds 2ʰ
        too. Then b = a ⊕ s ⊕ t lacks 2ʰ and agrees with a above it, so b &lt; a. So that part has
        an option of value b, and moving there leaves the value s ⊕ a ⊕ b = t. The options have
        every value below s, but not s, so their mex is s.
      </step>
    </result>

    <result id="nim-values" lesson="adding-games">
      <title>Nim as a sum of games</title>
      <label>A Nim row of n has the value n</label>
      <text>
        A Nim row of n has the value n, and the Nim position (a₁, …, aₖ) has the value a₁ ⊕ … ⊕ aₖ.
        So the rule for Nim is a case of the Sprague–Grundy theorem.
      </text>
      <step>
        We use induction on n. The options of a row of n are the rows 0, 1, …, n − 1, whose values
        are 0, 1, …, n − 1. Their mex is n.
      </step>
      <step>
        The position is (a₁) ⊥ … ⊥ (aₖ), so the Sprague–Grundy theorem gives its value. By the mex
        rule it is P exactly when that value is 0, just as Result 4 says.
      </step>
    </result>
  </chapter>

  <chapter>
    <title>Other games</title>

    <result id="staircase" lesson="staircase">
      <title>Staircase Nim</title>
      <label>Only the odd steps count</label>
      <text>
        Number the steps from 1 at the bottom. A move shifts one or more matches from one step to
        the next one down, or from step 1 out of the game. A position is P exactly when the nim-sum
        of its odd steps is 0.
      </text>
      <step>
        Matches only go down, so the game is finite, and we can use the two-part test. Every move
        changes exactly one odd step, so by Result 5 it changes their nim-sum, and cannot keep it at
        0. If their nim-sum is not 0, “The winning moves” says how many matches to take from which
        odd step to make it 0. Shift those down, to an even step or out of the game.
      </step>
    </result>

    <result id="silver-dollar" lesson="silver-dollar">
      <title>The silver dollar game</title>
      <label>The gaps inside the pairs are Nim rows</label>
      <text>
        A move slides one coin left along a strip, with no jumping or sharing. Pair the coins from
        the right, and pair an odd one out with the left edge. A position is P exactly when the
        numbers of empty squares inside the pairs have the nim-sum 0.
      </text>
      <step>
        Coins only go left, so the game is finite, and we can use the two-part test. Every move
        widens or narrows the gap of exactly one pair, so by Result 5 it cannot keep the nim-sum at
        0. The right coin of a pair can narrow its gap to any smaller size. So if the nim-sum is not
        0, the move from “The winning moves” can be played in the gaps.
      </step>
    </result>

    <result id="turning-coins" lesson="turtles">
      <title>Turning coins</title>
      <label>Each head is a game of its own</label>
      <text>
        Coins lie in a line, at places 1, 2, 3 … from the left. A game’s rule lists the sets of
        places that may be turned over in one move, and the rightmost coin of the set must go from
        heads to tails. Then the value of every position is the ⊕ of the values that its heads have
        alone. In Turning Turtles, where any one or two coins may be turned, a lone head at place n
        has the value n.
      </text>
      <step>
        Read the heads as the binary digits of a number, with the largest on the right. Every move
        makes this number smaller, and we use induction on it. Compare the position X with the sum Y
        that has a separate line of coins for each head of X, with only that head on it.
      </step>
      <step>
        The moves of X and Y correspond: choose a head, and a set in which it is the rightmost coin.
        In X, and in the one line of Y that changes, this leaves a smaller number than that of X, so
        the induction applies. In Y, we add up the lines by the Sprague–Grundy theorem.
      </step>
      <step>
        Either way, the option’s value is the ⊕ of the lone values of the old heads and of the
        turned coins, since a head that is turned counts twice and cancels. So the options of X and
        Y have the same values, and g(X) = g(Y). By the Sprague–Grundy theorem again, g(Y) is the ⊕
        in the statement.
      </step>
      <step>
        In Turning Turtles, a lone head at n leads to no head, or to a lone head at any place from 1
        to n − 1. By induction on n, those have the values 0, 1, …, n − 1, whose mex is n.
      </step>
    </result>

    <result id="wythoff" lesson="wythoff">
      <title>Wythoff’s game</title>
      <label>One trap for each difference</label>
      <text>
        A move takes from one of two rows, or equally from both. For n = 0, 1, 2 …, let aₙ be the
        smallest number in no earlier pair, and let bₙ = aₙ + n. The P-positions are exactly the
        pairs (aₙ, bₙ), in either order.
      </text>
      <step>
        Each aₙ is the smallest number left, so the aₙ increase, and no number stays unused for
        ever. It follows that each bₙ is larger than every number in an earlier pair. So every
        number is in exactly one pair, and every difference belongs to exactly one pair. Now use the
        two-part test. A move keeps one of the rows or their difference, so it cannot lead from one
        pair to another.
      </step>
      <step>
        Suppose that (x, y), with x ≤ y, is not one of the pairs. If x = bₙ for some n, then y &gt;
        aₙ, so shorten y to aₙ. If x = aₙ and y &gt; bₙ, shorten y to bₙ. Otherwise x = aₙ and y
        &lt; bₙ, so k = y − x is less than n. Then aₖ &lt; x, and taking x − aₖ from both rows
        leaves (aₖ, bₖ).
      </step>
    </result>

    <result id="moore" lesson="moore">
      <title>Moore’s Nim</title>
      <label>Bundles go in groups of k + 1</label>
      <text>
        Let k ≥ 1, and let a move take matches from at least one row and at most k rows. A position
        is P exactly when, for every power of two, the number of rows that hold it is a multiple of
        k + 1.
      </text>
      <step>
        Use the two-part test. Look at the largest power of two that a move changes in any row. Rows
        only get shorter, so no row gains it, and from 1 to k rows lose it. Its count cannot stay a
        multiple of k + 1.
      </step>
      <step>
        From any other position, mend the counts from the largest power down. Once a row has lost a
        power, call it chosen. It will end up shorter, whichever lower powers we give it. Suppose
        that j ≤ k rows are chosen, and that the count of the next power among the other rows leaves
        the remainder r on division by k + 1.
      </step>
      <step>
        If j + r &gt; k, give this power to exactly k + 1 − r chosen rows. Otherwise give it to none
        of them, and take it from r other rows, which become chosen. Either way, that count is now a
        multiple of k + 1, and at most k rows are chosen. The first count that needs mending has j =
        0, so at least one row gets chosen, and we have made a move.
      </step>
    </result>

    <result id="fibonacci" lesson="fibonacci">
      <title>Fibonacci Nim</title>
      <label>Take the smallest Fibonacci part</label>
      <text>
        A position is a row of n matches with a limit on how many may be taken. After a move that
        takes t matches, the limit is 2t. Every n ≥ 1 is, in exactly one way, a sum of different
        Fibonacci numbers 1, 2, 3, 5, 8 …, no two of them neighbours in that list. Call these its
        parts. The position is N exactly when its smallest part is within the limit.
      </text>
      <step>
        By induction on how many there are, such parts add up to less than the Fibonacci number
        after the largest of them. So the sum for n must use the largest that fits. What is left is
        less than the Fibonacci number before that one, so by induction on n there is exactly one
        such sum.
      </step>
      <step>
        Use the two-part test. Let S hold the empty row, and the positions whose smallest part is
        over the limit. Parts are never neighbours, so each is more than twice the one below it. So
        from outside S, taking the smallest part is a move into S.
      </step>
      <step>
        A move from S takes some t that is less than the smallest part F. That replaces F by the
        parts of F − t. Let G be the smallest of them, and suppose that G &gt; 2t. The Fibonacci
        number before G is at least half of G, so t is less than that number, and no part of t is G
        or its neighbour. Then the parts of t and of F − t together are a second way to write F,
        which is impossible. So G ≤ 2t, and the move leads out of S.
      </step>
    </result>

    <result id="chomp" lesson="chomp">
      <title>Strategy stealing in Chomp</title>
      <label>The first player wins every rectangle</label>
      <text>
        Chomp is played on a grid of pieces. A move takes one piece, along with the whole corner of
        the grid that lies to its right and below it. Nobody may take the poisoned piece at the top
        left. Every rectangle of more than one piece is N.
      </text>
      <step>
        Take just the piece at the bottom right. Every position is P or N. If the position that this
        leaves is P, the rectangle is N.
      </step>
      <step>
        Otherwise the opponent has a reply that leads to a P-position Q. On the full rectangle,
        every move takes the bottom right piece along with the rest. So playing that reply as the
        first move leads straight to Q, and again the rectangle is N. The proof does not tell us
        which move wins.
      </step>
    </result>
  </chapter>
</notebook>
