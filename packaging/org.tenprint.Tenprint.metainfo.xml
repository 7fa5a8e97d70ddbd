<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tenprint.Tenprint</id>
  <name>Tenprint</name>
  <summary>Learn to program with mazes</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Tenprint has one editor and one debugger, which also steps backwards, for the BASIC of the Commodore 64 and
      for a small maze language. Panels show the screen, its colors, the variables and the walker at every step.
    </p>
    <p>
      It comes with lessons, grades assignments and exports runs as GIFs. It needs no network, no accounts and no ROMs.
    </p>
  </description>
  <launchable type="desktop-id">org.tenprint.Tenprint.desktop</launchable>
  <provides>
    <binary>tenprint</binary>
    <binary>tenprint-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.4.0" date="2027-01-04"/>
    <release version="0.3.0" date="2027-01-02"/>
    <release version="0.2.0" date="2027-01-02"/>
    <release version="0.1.0" date="2027-01-02"/>
  </releases>
</component>
