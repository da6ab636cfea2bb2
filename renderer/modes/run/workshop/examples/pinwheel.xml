<?xml version="1.0"?>
<!-- Four arms that turn, and an aimed shot now and then. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>60</times>
      <action>
        <actionRef label="cross"/>
        <wait>12 - $rank * 7</wait>
      </action>
    </repeat>
  </action>

  <action label="cross">
    <repeat>
      <times>4</times>
      <action>
        <fire>
          <direction type="sequence">92.2</direction>
          <speed>1.1</speed>
          <bullet/>
        </fire>
      </action>
    </repeat>
  </action>

  <action label="top-sniper">
    <repeat>
      <times>6</times>
      <action>
        <wait>75</wait>
        <fire><speed>1.6 + $rank</speed><bullet/></fire>
      </action>
    </repeat>
  </action>
</bulletml>
