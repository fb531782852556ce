<?xml version="1.0" encoding="UTF-8"?>
<lesson id="missing-row" version="1" theory="none">
  <title>The missing row</title>

  <page id="equal">
    <title>A question about three rows</title>
    <text>
      This part finds the secret of Nim from nothing but play. It all grows from one question. Given
      two rows, which third row makes a [term losing: losing position]? Start with a case that you
      know.
    </text>
    <number position="3 3" ask="missing">
      <hint>An empty row is a row too.</hint>
      <done>Two equal rows are losing already, so the missing row is empty.</done>
    </number>
  </page>

  <page id="pins">
    <title>Rule sizes out</title>
    <text>
      Now the rows are 1 and 2. Go through the sizes of row C from 0, and pin each to the move that
      beats it. Rows A and B have only three moves between them, so watch what happens when those
      run out.
    </text>
    <strip position="1 2 3" of="pins">
      <done>
        Each of the three moves beat one size. None was left for the size 3, so [lost: 1 2 3] is
        losing.
      </done>
    </strip>
  </page>

  <page id="larger">
    <title>What about larger sizes?</title>
    <text>You have found that [lost: 1 2 3] is losing. Here row C is longer.</text>
    <move position="1 2 6">
      <done>Any longer row can be cut down to 3. So no larger size is losing.</done>
    </move>
  </page>

  <page id="another">
    <title>Find another</title>
    <text>Every size that fails shows you the move that beats it.</text>
    <number position="1 4" ask="missing">
      <done>[lost: 1 4 5] is losing, and 5 is the only size that makes it so.</done>
    </number>
  </page>

  <page id="only-one">
    <title>Could there be two?</title>
    <text>
      Suppose that some rows were losing with an extra row of 4, and also with an extra row of 7.
    </text>
    <choose position="2 6 7">
      <question>Can that happen?</question>
      <option position="2 6 7" winning-move="C-3">
        <label>Yes, for some rows</label>
        <why>
          Then taking 3 from the 7 would lead from one losing position to another. But a move to a
          losing position wins.
        </why>
      </option>
      <option right="yes" position="2 6 7" winning-move="C-3">
        <label>No, never</label>
        <why>
          From the 7 you could move to the 4, and a move to a losing position wins. So at most one
          size is losing.
        </why>
      </option>
    </choose>
  </page>

  <page id="why">
    <title>There is always exactly one</title>
    <text>
      For any rows at all, exactly one size of extra row makes a losing position. You have seen that
      there cannot be two. Here is why there must be one.
    </text>
    <proof>
      <step position="1 2 0" focus="A B">
        Count the matches in the fixed rows: here 3. Those rows have just as many moves, one for
        each match.
      </step>
      <step position="1 2 3" focus="C">
        Suppose that the sizes 0, 1, 2 and 3 were all winning. None could win by a move in row C,
        since that only reaches another of them.
      </step>
      <step position="1 2 1" winning-move="B-2">
        So each needs a winning move in the fixed rows, as the size 1 has here.
      </step>
      <step position="1 0 1">
        No move can serve two sizes. It would leave the same fixed rows with two losing sizes, which
        cannot be.
      </step>
      <step position="1 2 3" focus="C">
        That is four sizes and only three moves. So one of the sizes is losing after all, and the
        same count works for any rows.
      </step>
    </proof>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>
      Choose two rows, and the search finds the third. Is it always the sum of the two, or their
      difference?
    </text>
    <try position="2 4" law="missing"/>
  </page>
</lesson>
