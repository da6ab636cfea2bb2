<?xml version="1.0"?>
<!-- Seeds that drift to a stop, and open into rings. -->
<bulletml type="vertical">
  <action label="top">
    <repeat>
      <times>8</times>
      <action>
        <fire>
          <direction type="absolute">95 + $rand * 170</direction>
          <speed>2 + $rand * 2</speed>
          <bulletRef label="seed"><param>14 + $rank * 16</param></bulletRef>
        </fire>
        <wait>60 - $rank * 25</wait>
      </action>
    </repeat>
  </action>

  <!-- $1 is the number of bullets in the ring. -->
  <bullet label="seed">
    <action>
      <changeSpeed><speed>0</speed><term>45</term></changeSpeed>
      <wait>60</wait>
      <repeat>
        <times>$1</times>
        <action>
          <fire>
            <direction type="sequence">360 / ($1 - $1 % 1)</direction>
            <speed>0.9</speed>
            <bullet/>
          </fire>
        </action>
      </repeat>
      <vanish/>
    </action>
  </bullet>
</bulletml>
