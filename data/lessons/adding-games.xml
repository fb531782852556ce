<?xml version="1.0" encoding="UTF-8"?>
<lesson id="adding-games" version="2">
  <title>Adding games</title>
  <teaser position="sub{1,2}(5)" beside="2">
    One theorem turns any two games side by side into Nim.
  </teaser>

  <page id="discover" theory="none">
    <title>Two games at once</title>
    <text>
      Both rows let you take 1 or 2. Their [term value: values] are [value: sub{1,2}(4) = 1] and
      [value: sub{1,2}(5) = 2]. What would cancel Nim rows of 1 and 2? Try the same here.
    </text>
    <number position="sub{1,2}(4,5)" ask="missing" deal="sub{1,2}([1|4|7],[2|5])">
      <done>
        It’s the same row that cancels Nim rows of 1 and 2. Each game behaves like a Nim row whose
        size is its value.
      </done>
    </number>
  </page>

  <page id="not-plus" theory="none">
    <title>Is it just adding?</title>
    <text>
      1 and 2 gave 3, which looks like ordinary adding. Let’s test that. These two rows both have
      the value [value: sub{1,2}(8) = 2].
    </text>
    <number position="sub{1,2}(5,8)" ask="missing" deal="sub{1,2}([[1|4],7|2,[5|8]])">
      <done>It’s 0, not 4. Equal values cancel, just as equal Nim rows do.</done>
    </number>
  </page>

  <page id="theorem">
    <title>The Sprague–Grundy theorem</title>
    <text>
      Games side by side are called a sum, and the value of a sum is the [term nim-sum: nim-sum] of
      their values. Roland Sprague and Patrick Grundy each found this in the 1930s. It holds for all
      [term impartial: impartial games] that must end, as long as the last move wins.
    </text>
    <number position="sub{1,2}(8) + sub{1,2,3}(7)" show="values" deal="sub{1,2}([4..8]) + sub{1,2,3}([5..7])">
      <done>[sum: 2 3 = 1]. That isn’t 0, so you can win.</done>
    </number>
  </page>

  <page id="move">
    <title>Find the move</title>
    <text>
      Aim for a nim-sum of 0. First find the value that a row needs, and then a move that its rule
      allows. Row A lets you take 2 or 3, and the strip shows its values.
    </text>
    <move position="sub{2,3}(4) + nim(3,3)" show="strip" deal="sub{2,3}([4|9]) + nim([a=2..3],[a])">
      <hint>The two Nim rows cancel, so one way is to give row A the value 0.</hint>
    </move>
  </page>

  <page id="why">
    <title>Why values add like Nim rows</title>
    <text>
      We need just two facts about the [term mex: mex]. A game can move to every smaller value, and
      never to its own.
    </text>
    <proof result="sprague-grundy">
      <text>
        For all finite impartial games in which the last move wins, the value of a sum is the
        nim-sum of the games’ values.
      </text>
      <method>
        We use induction on the length of the longest possible play. Assume that the rule holds for
        every position that ends sooner.
      </method>
      <step position="sub{1,2}(8) + sub{1,2,3}(7)" show="sum">
        <text>Let s be the nim-sum of the values. No move leaves the nim-sum at s.</text>
        <question>Why not?</question>
        <option right="yes">
          <label>A move changes exactly one value</label>
        </option>
        <option>
          <label>A move always lowers the nim-sum</label>
          <why>It can go up too. Taking 1 from row A raises it from 1 to 2.</why>
        </option>
      </step>
      <step position="sub{1,2}(8) + sub{1,2,3}(7)" show="sum" focus="B">
        Now take any t below s, and find the leftmost column where their digits differ. There s has
        a 1, so at least one game’s value has a 1 there too.
      </step>
      <step position="sub{1,2}(8) + sub{1,2,3}(7)" show="sum" ask="move">
        <text>
          Flip that value’s digits in every column where s and t differ. It loses that 1, so it gets
          smaller. The game can reach every smaller value, so some move leaves the nim-sum t.
        </text>
        <question>Here s is 1. Find the move for t = 0.</question>
      </step>
      <step position="sub{1,2}(8) + sub{1,2,3}(7)" show="sum">
        By our assumption, the nim-sum that a move leaves is the value that it leaves. Those values
        include every number below s, but not s. So their mex is s, and that’s the value of the sum.
      </step>
    </proof>
  </page>

  <page id="nim">
    <title>Nim is one case of it</title>
    <text>What does the theorem say about Nim itself?</text>
    <proof result="nim-values">
      <text>
        A Nim row’s value is its size, so a Nim position’s value is the nim-sum of its rows.
      </text>
      <method>
        We use induction on the size n. Assume that each shorter row has its own size as its value.
      </method>
      <step position="5" show="strip">
        <text>A row of n can move to every shorter row.</text>
        <question>What does the mex rule say about it?</question>
        <option>
          <label>Its value is n − 1</label>
          <why>It can reach n − 1, so that number isn’t missing.</why>
        </option>
        <option right="yes">
          <label>Its value is n</label>
          <why>It reaches 0, 1, and so on up to n − 1. The first number missing is n.</why>
        </option>
        <option>
          <label>Its value is 0</label>
          <why>Taking the whole row reaches 0, so that number isn’t missing.</why>
        </option>
      </step>
      <step position="3 5 6" show="sum">
        A Nim position is a sum of its rows. By the theorem, it’s a trap exactly when their nim-sum
        is 0.
      </step>
    </proof>
  </page>

  <page id="sides">
    <title>Two different games</title>
    <text>
      Both sides have the value 2, so this is a trap, and the computer has to go first. Keep the
      values equal.
    </text>
    <sides position="sub{1,2}(8)" beside="2" deal="sub{1,2}([5|11])">
      <hint>Row A’s value is what’s left over when you divide its size by 3.</hint>
    </sides>
  </page>

  <check>
    <number deal="sub{1,2}([4..11]) + nim([2..7])"/>
    <move deal="sub{1,2,3}([5..11]) + nim([4..7])"/>
    <win deal="sub{1,2}([5..8]) + nim([3..5])"/>
  </check>

  <recap>
    <point>In a sum, every game behaves like a Nim row whose size is its value.</point>
    <point>To win, leave values whose nim-sum is 0.</point>
  </recap>
</lesson>
