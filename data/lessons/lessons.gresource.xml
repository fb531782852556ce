<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/nimbery/Nimbery/lessons">
    <file>course.xml</file>
    <file>adding-games.xml</file>
    <file>all-winning-moves.xml</file>
    <file>bundles.xml</file>
    <file>laws.xml</file>
    <file>mex.xml</file>
    <file>misere.xml</file>
    <file>missing-row.xml</file>
    <file>never-more.xml</file>
    <file>new-addition.xml</file>
    <file>nim-sum.xml</file>
    <file>one-or-two.xml</file>
    <file>pairing-off.xml</file>
    <file>powers-of-two.xml</file>
    <file>repeating-values.xml</file>
    <file>rules.xml</file>
    <file>side-by-side.xml</file>
    <file>two-rows.xml</file>
    <file>whole-answer.xml</file>
    <file>win-or-lose.xml</file>
    <file>winning-and-losing.xml</file>
    <file>winning-move.xml</file>
    <file>worked-example.xml</file>
  </gresource>
</gresources>
