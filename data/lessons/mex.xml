<?xml version="1.0" encoding="UTF-8"?>
<lesson id="mex" version="1">
  <title>The mex rule</title>

  <page id="discover">
    <title>A value from its neighbours</title>
    <text>
      From 7, a move leaves 5 or 6. You found their [term value: values] by play: [value:
      sub{1,2}(5) = 2] and [value: sub{1,2}(6) = 0]. Try those two numbers as the Nim row first, and
      watch how each is beaten.
    </text>
    <number position="sub{1,2}(7)" ask="missing">
      <done>
        0 and 2 fail, because row A can move to a size with just that value. The answer is the
        smallest number that it cannot reach.
      </done>
    </number>
  </page>

  <page id="mex">
    <title>The smallest one missing</title>
    <text>
      The smallest whole number that is missing from a list is its [term mex: mex], short for
      “minimum excluded”. Always start looking from 0.
    </text>
    <number position="0 1 3 4" ask="mex"/>
  </page>

  <page id="mex-zero">
    <title>Start from 0</title>
    <text>The sizes of these rows make another list.</text>
    <number position="1 2 4" ask="mex">
      <done>When 0 is missing, the mex is 0, whatever else is there.</done>
    </number>
  </page>

  <page id="strip">
    <title>The rule</title>
    <text>
      A position’s value is the mex of the values one move away. With no move at all, the list is
      empty and the value is 0. Try it on a new game: take 1, 3 or 4.
    </text>
    <strip position="sub{1,3,4}(7)" of="values" given="0">
      <done>
        You found these values without playing a single game. The 0s are the losing sizes.
      </done>
    </strip>
  </page>

  <page id="not-the-size">
    <title>Size is not value</title>
    <text>This row allows taking 1 or 3. Work up from 0 in your head.</text>
    <number position="sub{1,3}(4)">
      <hint>
        The sizes 0, 1, 2 and 3 have the values [value: sub{1,3}(0) = 0], [value: sub{1,3}(1) = 1],
        [value: sub{1,3}(2) = 0] and [value: sub{1,3}(3) = 1].
      </hint>
    </number>
  </page>

  <page id="why">
    <title>Why the mex cancels it</title>
    <text>
      Let m be the mex of the values one move away. Then the game beside a Nim row of m is losing.
      We may take that as known for all smaller games.
    </text>
    <proof>
      <step position="sub{1,2}(7) + nim(1)" show="values">
        Here m is [value: sub{1,2}(7) = 1], and your opponent must move.
      </step>
      <step position="sub{1,2}(7) + nim(1)" show="values" move="B-1">
        They may shorten the Nim row to some smaller number.
      </step>
      <step position="sub{1,2}(7) + nim(0)" show="values" winning-move="A-1">
        Every number below the mex is one move away in the game. Move there, and the values match
        again.
      </step>
      <step position="sub{1,2}(7) + nim(1)" show="values" move="A-1">
        Or they move in the game. Its value cannot stay m, which is missing. If it falls, you
        shorten the Nim row to match.
      </step>
      <step position="sub{1,2}(5) + nim(1)" show="values" winning-move="A-1">
        If it rises, as here, then m is below the new mex, so you can move back to the value m. You
        always have an answer.
      </step>
    </proof>
  </page>

  <page id="own-numbers">
    <title>Your own numbers</title>
    <text>Choose a size, and see its value worked out.</text>
    <try position="sub{1,3,4}(11)" law="mex"/>
  </page>
</lesson>
