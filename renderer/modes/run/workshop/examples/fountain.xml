<?xml version="1.0"?>
<!-- A jet that sweeps from side to side, and falls back as rain. -->
<bulletml type="vertical">
  <action label="top">
    <fire><direction type="absolute">-55</direction><bulletRef label="drop"/></fire>
    <repeat>
      <times>3</times>
      <action>
        <actionRef label="sweep"><param>5</param></actionRef>
        <actionRef label="sweep"><param>-5</param></actionRef>
      </action>
    </repeat>
  </action>

  <!-- $1 is the turn between one drop and the next. -->
  <action label="sweep">
    <repeat>
      <times>22</times>
      <action>
        <fire><direction type="sequence">$1</direction><bulletRef label="drop"/></fire>
        <wait>5 - $rank * 3</wait>
      </action>
    </repeat>
  </action>

  <bullet label="drop">
    <speed>1.2 + $rand * 0.3</speed>
    <action>
      <accel><vertical>2.8</vertical><term>150</term></accel>
    </action>
  </bullet>
</bulletml>
