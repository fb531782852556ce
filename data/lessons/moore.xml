<?xml version="1.0" encoding="UTF-8"?>
<lesson id="moore" version="2">
  <title>Moore’s Nim</title>
  <teaser position="moore{2}(3,5,6)">
    If you can take from two rows at once, pairs aren’t enough.
  </teaser>

  <page id="singles" theory="none">
    <title>Two rows at once</title>
    <text>
      In Moore’s game you may take from one row or from two, as many as you like from each. The last
      match wins. In Nim, [won: 1 1 1] would be a win.
    </text>
    <judge position="moore{2}(1,1,1)" deal="moore{2}([1,1|1,1,1|1,1,1,1|2,2,2])">
      <done>
        If you take one, your opponent takes two. If you take two, your opponent takes one.
      </done>
    </judge>
  </page>

  <page id="back-to-three" theory="none">
    <title>Back to three</title>
    <text>Leave your opponent the trap that you’ve just met.</text>
    <move position="moore{2}(1,3,4)" deal="moore{2}(1,[2..3],[4..5])">
      <done>In this game, three single matches do the job that two did in Nim.</done>
    </move>
  </page>

  <page id="triplets" theory="none">
    <title>A mirror for three</title>
    <text>
      Two equal rows aren’t a trap any more, because one move can clear both. How long must a third
      row be to make one?
    </text>
    <strip position="moore{2}(2,2,4)">
      <done>
        Three equal rows are a trap. Whatever your opponent does, you cut the other rows down to the
        shortest.
      </done>
    </strip>
  </page>

  <page id="pattern">
    <title>Count the 1s</title>
    <text>
      [lost: moore{2}(1,1,1)] and [lost: moore{2}(2,2,2)] are traps, and so is [lost:
      moore{2}(1,2,3,3)]. Count the 1s in each column of their [term binary: binary digits].
    </text>
    <choose position="1 2 3 3" show="digits">
      <question>When is it a trap?</question>
      <option position="moore{2}(1,2,3)" winning-move="B-1,C-2">
        <label>Every count is even</label>
        <why>
          That’s the rule for Nim. Here [won: moore{2}(1,2,3)] is a win, because you can leave
          [lost: moore{2}(1,1,1)].
        </why>
      </option>
      <option position="moore{2}(1,2,4)" winning-move="B-1,C-3">
        <label>Every count is odd</label>
        <why>
          Odd isn’t enough. In [won: moore{2}(1,2,4)] every count is 1, but you can leave [lost:
          moore{2}(1,1,1)].
        </why>
      </option>
      <option right="yes" position="moore{2}(1,2,3,3)" show="figure">
        <label>Every count is a multiple of 3</label>
        <why>In Nim the 1s go in pairs. Here they go in threes, so three 1s make a full set.</why>
      </option>
    </choose>
  </page>

  <page id="why">
    <title>Why threes</title>
    <text>
      We need two things. From such a position, every move spoils some count. From any other, one
      move mends them all.
    </text>
    <proof result="moore">
      <text>
        If a move may take from two rows, a position is a trap exactly when every column has a
        multiple of three 1s.
      </text>
      <step position="moore{2}(5,5,5)" show="figure" move="A-2,B-3">
        <text>
          In the leftmost column that a move changes, 1s can only turn into 0s. That spoils its
          count.
        </text>
        <question>Why?</question>
        <option right="yes">
          <label>It loses just one or two 1s</label>
        </option>
        <option>
          <label>It loses all its 1s</label>
          <why>It can’t lose three, because a move touches at most two rows.</why>
        </option>
      </step>
      <step position="moore{2}(1,2,7)" show="figure" focus="C">
        To mend the counts, work from the left. Once you’ve turned a row’s 1 into a 0, that row will
        be shorter whatever digits follow. Call it free, because you can choose the rest of its
        digits.
      </step>
      <step position="moore{2}(1,2,7)" show="figure" focus="B C">
        In each column, count the 1s in the rows that aren’t free. If you have enough free rows to
        top that up to a multiple of 3, do so.
      </step>
      <step position="moore{2}(1,2,7)" show="figure" ask="move">
        <text>
          If not, give the free rows a 0, and clear the spare 1s from other rows. Together those
          were too few to make three, so you’ve still changed at most two rows.
        </text>
        <question>Mend all three columns here.</question>
        <hint>Clear the 4 in row C and the 2 in row B. Then give both a 1.</hint>
      </step>
    </proof>
  </page>

  <page id="move">
    <title>Mend the columns</title>
    <text>Leave a multiple of three 1s in every column.</text>
    <move position="moore{2}(2,5,6,7)" show="figure" deal="moore{2}([1..3],[4..5],6,7)">
      <hint>Only the 1s column is wrong. Which rows hold its spare 1s?</hint>
    </move>
  </page>

  <check>
    <judge deal="moore{2}([[a=2..6],[a],[a]|[a=2..6],[a],[1..7]])"/>
    <move deal="moore{2}([2..3],[4..5],[6..7])"/>
    <move show="figure" deal="moore{2}([1..3],[2..3],[4..5],[6..7])"/>
  </check>

  <recap>
    <point>If a move may take from two rows, leave the 1s of each column in threes.</point>
    <point>If it may take from k rows, leave them in sets of k + 1. Nim is the case k = 1.</point>
  </recap>
</lesson>
