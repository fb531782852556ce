<?xml version="1.0" encoding="UTF-8"?>
<lesson id="moore" version="1">
  <title>Moore’s Nim</title>

  <page id="singles" theory="none">
    <title>Two rows at once</title>
    <text>
      In Moore’s game a move may take from one row or from two, any number from each. The last match
      wins. In Nim, [won: 1 1 1] is winning.
    </text>
    <judge position="moore{2}(1,1,1)">
      <done>If you take one they take two, and if you take two they take one.</done>
    </judge>
  </page>

  <page id="back-to-three" theory="none">
    <title>Back to three</title>
    <text>Leave your opponent the position that you have just met.</text>
    <move position="moore{2}(1,3,4)">
      <done>Three single matches are to this game what two are to Nim.</done>
    </move>
  </page>

  <page id="triplets" theory="none">
    <title>A mirror for three</title>
    <text>
      Two equal rows no longer lose, since one move clears both. Which third row makes them safe to
      leave?
    </text>
    <strip position="moore{2}(2,2,4)">
      <done>
        Three equal rows lose. Whatever your opponent does, you cut the other rows down to the
        shortest.
      </done>
    </strip>
  </page>

  <page id="pattern">
    <title>Count the 1s</title>
    <text>
      [lost: moore{2}(1,1,1)] and [lost: moore{2}(2,2,2)] lose, and so does [lost:
      moore{2}(1,2,3,3)]. Count the 1s in each column of their [term binary: binary digits].
    </text>
    <choose position="1 2 3 3" show="digits">
      <question>When do you lose?</question>
      <option position="moore{2}(1,2,3)" winning-move="B-1,C-2">
        <label>Every count is even</label>
        <why>
          That is the rule for Nim. From [won: moore{2}(1,2,3)] you can leave [lost:
          moore{2}(1,1,1)].
        </why>
      </option>
      <option position="moore{2}(1,2,4)" winning-move="B-1,C-3">
        <label>Every count is odd</label>
        <why>
          In [won: moore{2}(1,2,4)] every count is 1, but you can leave [lost: moore{2}(1,1,1)].
        </why>
      </option>
      <option right="yes" position="moore{2}(1,2,3,3)" show="figure">
        <label>Every count is a multiple of 3</label>
        <why>In Nim the bundles go in pairs. Here they go in threes.</why>
      </option>
    </choose>
  </page>

  <page id="why">
    <title>Why threes</title>
    <text>You lose exactly when every column holds a multiple of three 1s.</text>
    <proof>
      <step position="moore{2}(5,5,5)" show="figure" move="A-2,B-3">
        In the leftmost column that a move changes, 1s can only turn into 0s. One or two go, so the
        count is no longer a multiple of 3.
      </step>
      <step position="moore{2}(1,2,7)" show="figure" focus="C">
        Now mend another position, [won: moore{2}(1,2,7)], from the left. Clear the spare 1 in the
        4s. Row C is then shorter whatever its other digits are, so it is free: you may choose them.
      </step>
      <step position="moore{2}(1,2,7)" show="figure" focus="B C">
        In the 2s, row B has a spare 1, and your one free row cannot make that up to three. So clear
        it, which frees row B. Rows that are too few for a three are at most two, so this is always
        allowed.
      </step>
      <step position="moore{2}(1,2,7)" show="figure" winning-move="B-1,C-6">
        In the 1s, row A has a spare 1, and your two free rows can make that up to three. You have
        changed only two rows, and leave [lost: moore{2}(1,1,1)].
      </step>
    </proof>
  </page>

  <page id="move">
    <title>Mend the columns</title>
    <text>Leave a multiple of three 1s in every column.</text>
    <move position="moore{2}(2,5,6,7)" show="figure">
      <hint>Only the 1s column is wrong. Which rows hold its spare 1s?</hint>
    </move>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>
      If a move may take from up to k rows, count the 1s in sets of k + 1. Nim itself is the case
      where k is 1.
    </text>
    <try position="moore{2}(3,5,6)" show="figure"/>
  </page>
</lesson>
