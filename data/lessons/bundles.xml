<?xml version="1.0" encoding="UTF-8"?>
<lesson id="bundles" version="2" theory="bundles">
  <title>Bundles of 1, 2, 4, 8</title>
  <teaser position="7" show="bundles">Three rows, and nothing to copy. What does the computer know?</teaser>

  <page id="first-game" theory="none">
    <title>Can you beat it?</title>
    <text>
      You can win with two rows. Here are three, and a computer that never makes a mistake. You’ll
      probably lose, and that’s fine. You’ll get a rematch.
    </text>
    <game position="3 4 5"/>
  </page>

  <page id="three-rows" theory="none">
    <title>Nothing to copy</title>
    <text>
      Two equal rows are a [term losing: trap]. No two of these rows are equal. Try a few moves
      before you answer.
    </text>
    <judge position="1 2 3" deal="[2 1 3|3 1 2|1 3 2|1 2 2|1 1 3|2 3 3|1 3 3]">
      <hint>Whatever you take, can the computer leave you two equal rows and nothing else?</hint>
      <done>
        [lost: 1 2 3] is a trap, even with no equal rows. How does the computer know?
      </done>
    </judge>
    <again>Try a few moves before you answer. Can you leave two equal rows?</again>
  </page>

  <page id="six">
    <title>Tie up a row</title>
    <text>
      The computer spots traps by tying the matches into [term bundle: bundles] of 1, 2, 4, 8 and so
      on. Each size is double the one before. A row has just one box for each size, so it can’t have
      two bundles that are the same.
    </text>
    <bundle position="6" deal="[3|5]"/>
  </page>

  <page id="eleven">
    <title>A longer row</title>
    <text>Now there are eleven matches. You don’t have to use every size.</text>
    <bundle position="11" deal="[9|10|13|14]"/>
  </page>

  <page id="twelve">
    <title>Never get stuck</title>
    <text>Does it matter which bundle you tie first? See if you can find a way that always works.</text>
    <bundle position="12" deal="[9|10|13|14]">
      <done>Tie the biggest bundle that fits, and then do it again. You’ll never get stuck.</done>
    </bundle>
    <again>Tie the biggest bundle that fits, and then do it again.</again>
  </page>

  <page id="one-way">
    <title>Is there another way?</title>
    <text>This row of 13 is tied up as 8 + 4 + 1. Suppose you weren’t allowed a bundle of 8.</text>
    <choose position="13" show="bundles">
      <question>Could you still tie up all 13?</question>
      <option position="7" show="bundles">
        <label>Yes, with 4, 2 and 1</label>
        <why>Those aren’t enough. All three together hold only 7.</why>
      </option>
      <option position="16" show="bundles">
        <label>Yes, with 16</label>
        <why>That’s too big. A bundle of 16 needs more matches than the row has.</why>
      </option>
      <option right="yes">
        <label>No</label>
        <why>
          Each bundle holds more than all the smaller sizes together, so they can’t replace it.
          There’s only one way to tie up any row.
        </why>
      </option>
    </choose>
  </page>

  <check>
    <bundle deal="[9..12]"/>
    <bundle deal="[17..20]"/>
    <bundle deal="[21|22|24|25|26]"/>
  </check>

  <recap>
    <point>Bundles hold 1, 2, 4, 8, 16 … matches, and a row uses each size at most once.</point>
    <point>Always tie the biggest bundle that fits.</point>
    <point>There’s only one way to tie up a row.</point>
  </recap>
</lesson>
