<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en_US">
<context>
    <name>Addresses</name>
    <message>
        <source>Processor port: directions</source>
        <translation>Prozessorport: Richtungen</translation>
    </message>
    <message>
        <source>Processor port: which ROMs are switched in</source>
        <translation>Prozessorport: welche ROMs eingeblendet sind</translation>
    </message>
    <message>
        <source>Address of the last POKE, PEEK or SYS</source>
        <translation>Adresse des letzten POKE, PEEK oder SYS</translation>
    </message>
    <message>
        <source>Pointer to the BASIC program</source>
        <translation>Zeiger auf das BASIC-Programm</translation>
    </message>
    <message>
        <source>Pointer to the variables</source>
        <translation>Zeiger auf die Variablen</translation>
    </message>
    <message>
        <source>Pointer to the arrays</source>
        <translation>Zeiger auf die Arrays</translation>
    </message>
    <message>
        <source>Pointer to the end of the arrays</source>
        <translation>Zeiger auf das Ende der Arrays</translation>
    </message>
    <message>
        <source>Pointer to the strings</source>
        <translation>Zeiger auf die Strings</translation>
    </message>
    <message>
        <source>Pointer to the end of BASIC&apos;s memory</source>
        <translation>Zeiger auf das Ende des BASIC-Speichers</translation>
    </message>
    <message>
        <source>Number of the BASIC line that is running</source>
        <translation>Nummer der laufenden BASIC-Zeile</translation>
    </message>
    <message>
        <source>Number of the DATA line being read</source>
        <translation>Nummer der DATA-Zeile, die gerade gelesen wird</translation>
    </message>
    <message>
        <source>Pointer to the next DATA item</source>
        <translation>Zeiger auf den nächsten DATA-Wert</translation>
    </message>
    <message>
        <source>Floating-point accumulator</source>
        <translation>Fließkomma-Akkumulator</translation>
    </message>
    <message>
        <source>Floating-point argument</source>
        <translation>Fließkomma-Argument</translation>
    </message>
    <message>
        <source>Pointer to the BASIC text that is running</source>
        <translation>Zeiger auf den laufenden BASIC-Text</translation>
    </message>
    <message>
        <source>CHRGET: reads BASIC&apos;s next character</source>
        <translation>CHRGET: liest das nächste BASIC-Zeichen</translation>
    </message>
    <message>
        <source>Seed of RND</source>
        <translation>Startwert von RND</translation>
    </message>
    <message>
        <source>Status of input and output (ST)</source>
        <translation>Status der Ein- und Ausgabe (ST)</translation>
    </message>
    <message>
        <source>RUN/STOP key: 127 while it is down</source>
        <translation>Taste RUN/STOP: 127, solange sie gedrückt ist</translation>
    </message>
    <message>
        <source>Clock (TI)</source>
        <translation>Uhr (TI)</translation>
    </message>
    <message>
        <source>Device last used</source>
        <translation>Zuletzt benutztes Gerät</translation>
    </message>
    <message>
        <source>Key that is down: 64 for none</source>
        <translation>Gedrückte Taste: 64 für keine</translation>
    </message>
    <message>
        <source>Number of keys in the keyboard buffer</source>
        <translation>Anzahl der Tasten im Tastaturpuffer</translation>
    </message>
    <message>
        <source>Reverse printing</source>
        <translation>Inverse Schrift</translation>
    </message>
    <message>
        <source>Cursor: 0 while it blinks</source>
        <translation>Cursor: 0, solange er blinkt</translation>
    </message>
    <message>
        <source>Pointer to the cursor&apos;s line</source>
        <translation>Zeiger auf die Zeile des Cursors</translation>
    </message>
    <message>
        <source>Cursor column</source>
        <translation>Spalte des Cursors</translation>
    </message>
    <message>
        <source>Quote mode</source>
        <translation>Anführungszeichen-Modus</translation>
    </message>
    <message>
        <source>Cursor row</source>
        <translation>Reihe des Cursors</translation>
    </message>
    <message>
        <source>Links between screen rows</source>
        <translation>Verknüpfungen der Bildschirmreihen</translation>
    </message>
    <message>
        <source>Pointer to the colors of the cursor&apos;s line</source>
        <translation>Zeiger auf die Farben der Cursorzeile</translation>
    </message>
    <message>
        <source>Free for programs</source>
        <translation>Frei für Programme</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Line typed for BASIC or INPUT</source>
        <translation>Eingabezeile für BASIC oder INPUT</translation>
    </message>
    <message>
        <source>Keyboard buffer</source>
        <translation>Tastaturpuffer</translation>
    </message>
    <message>
        <source>Text color</source>
        <translation>Textfarbe</translation>
    </message>
    <message>
        <source>Page of the screen that PRINT uses</source>
        <translation>Speicherseite des Bildschirms für PRINT</translation>
    </message>
    <message>
        <source>Which keys repeat</source>
        <translation>Welche Tasten sich wiederholen</translation>
    </message>
    <message>
        <source>SHIFT, Commodore and CTRL keys</source>
        <translation>Tasten SHIFT, Commodore und CTRL</translation>
    </message>
    <message>
        <source>Vector: BASIC error</source>
        <translation>Vektor: BASIC-Fehler</translation>
    </message>
    <message>
        <source>Vector: BASIC prompt</source>
        <translation>Vektor: BASIC-Eingabe</translation>
    </message>
    <message>
        <source>Vector: tokenize a line</source>
        <translation>Vektor: Zeile in Tokens umwandeln</translation>
    </message>
    <message>
        <source>Vector: list a keyword</source>
        <translation>Vektor: Schlüsselwort auflisten</translation>
    </message>
    <message>
        <source>Vector: next statement</source>
        <translation>Vektor: nächste Anweisung</translation>
    </message>
    <message>
        <source>Vector: next operand</source>
        <translation>Vektor: nächster Operand</translation>
    </message>
    <message>
        <source>A register for SYS</source>
        <translation>A-Register für SYS</translation>
    </message>
    <message>
        <source>X register for SYS</source>
        <translation>X-Register für SYS</translation>
    </message>
    <message>
        <source>Y register for SYS</source>
        <translation>Y-Register für SYS</translation>
    </message>
    <message>
        <source>Status register for SYS</source>
        <translation>Statusregister für SYS</translation>
    </message>
    <message>
        <source>Jump to USR</source>
        <translation>Sprung zu USR</translation>
    </message>
    <message>
        <source>Vector: interrupt (IRQ)</source>
        <translation>Vektor: Interrupt (IRQ)</translation>
    </message>
    <message>
        <source>Vector: BRK</source>
        <translation>Vektor: BRK</translation>
    </message>
    <message>
        <source>Vector: non-maskable interrupt (NMI)</source>
        <translation>Vektor: nicht maskierbarer Interrupt (NMI)</translation>
    </message>
    <message>
        <source>Vector: print a character</source>
        <translation>Vektor: Zeichen ausgeben</translation>
    </message>
    <message>
        <source>Vector: check RUN/STOP</source>
        <translation>Vektor: RUN/STOP prüfen</translation>
    </message>
    <message>
        <source>Vectors: input and output</source>
        <translation>Vektoren: Ein- und Ausgabe</translation>
    </message>
    <message>
        <source>Tape buffer, free for programs</source>
        <translation>Kassettenpuffer, frei für Programme</translation>
    </message>
    <message>
        <source>Processor&apos;s vector: NMI</source>
        <translation>Prozessorvektor: NMI</translation>
    </message>
    <message>
        <source>Processor&apos;s vector: reset</source>
        <translation>Prozessorvektor: Reset</translation>
    </message>
    <message>
        <source>Processor&apos;s vector: IRQ and BRK</source>
        <translation>Prozessorvektor: IRQ und BRK</translation>
    </message>
    <message>
        <source>Sprites: X beyond 255</source>
        <translation>Sprites: X über 255</translation>
    </message>
    <message>
        <source>Video control: vertical scroll, rows, blanking, bitmap</source>
        <translation>Videosteuerung: senkrecht scrollen, Reihen, Bild aus, Bitmap</translation>
    </message>
    <message>
        <source>Raster line</source>
        <translation>Rasterzeile</translation>
    </message>
    <message>
        <source>Light pen</source>
        <translation>Lichtgriffel</translation>
    </message>
    <message>
        <source>Sprites: on or off</source>
        <translation>Sprites: an oder aus</translation>
    </message>
    <message>
        <source>Video control: horizontal scroll, columns, multicolor</source>
        <translation>Videosteuerung: waagerecht scrollen, Spalten, mehrfarbig</translation>
    </message>
    <message>
        <source>Sprites: double height</source>
        <translation>Sprites: doppelte Höhe</translation>
    </message>
    <message>
        <source>Where the screen and the characters are</source>
        <translation>Wo Bildschirm und Zeichensatz liegen</translation>
    </message>
    <message>
        <source>Video interrupts that have happened</source>
        <translation>Ausgelöste Video-Interrupts</translation>
    </message>
    <message>
        <source>Video interrupts that are allowed</source>
        <translation>Erlaubte Video-Interrupts</translation>
    </message>
    <message>
        <source>Sprites: behind the text</source>
        <translation>Sprites: hinter dem Text</translation>
    </message>
    <message>
        <source>Sprites: multicolor</source>
        <translation>Sprites: mehrfarbig</translation>
    </message>
    <message>
        <source>Sprites: double width</source>
        <translation>Sprites: doppelte Breite</translation>
    </message>
    <message>
        <source>Sprites that have hit a sprite</source>
        <translation>Sprites, die ein Sprite berührt haben</translation>
    </message>
    <message>
        <source>Sprites that have hit the text</source>
        <translation>Sprites, die den Text berührt haben</translation>
    </message>
    <message>
        <source>Border color</source>
        <translation>Rahmenfarbe</translation>
    </message>
    <message>
        <source>Background color</source>
        <translation>Hintergrundfarbe</translation>
    </message>
    <message>
        <source>Extra background color</source>
        <translation>Weitere Hintergrundfarbe</translation>
    </message>
    <message>
        <source>Sprites: shared color</source>
        <translation>Sprites: gemeinsame Farbe</translation>
    </message>
    <message>
        <source>Sound filter: cutoff frequency</source>
        <translation>Tonfilter: Grenzfrequenz</translation>
    </message>
    <message>
        <source>Sound filter: resonance and voices</source>
        <translation>Tonfilter: Resonanz und Stimmen</translation>
    </message>
    <message>
        <source>Sound volume and filter mode</source>
        <translation>Lautstärke und Filterart</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>Paddle</translation>
    </message>
    <message>
        <source>Voice 3: waveform now</source>
        <translation>Stimme 3: aktuelle Wellenform</translation>
    </message>
    <message>
        <source>Voice 3: loudness now</source>
        <translation>Stimme 3: aktuelle Lautstärke</translation>
    </message>
    <message>
        <source>Joystick 2 and keyboard columns</source>
        <translation>Joystick 2 und Tastaturspalten</translation>
    </message>
    <message>
        <source>Joystick 1 and keyboard rows</source>
        <translation>Joystick 1 und Tastaturreihen</translation>
    </message>
    <message>
        <source>Video bank and serial bus</source>
        <translation>Videobank und serieller Bus</translation>
    </message>
    <message>
        <source>User port</source>
        <translation>Userport</translation>
    </message>
    <message>
        <source>Voice %1: frequency</source>
        <translation>Stimme %1: Frequenz</translation>
    </message>
    <message>
        <source>Voice %1: pulse width</source>
        <translation>Stimme %1: Pulsbreite</translation>
    </message>
    <message>
        <source>Voice %1: waveform and gate</source>
        <translation>Stimme %1: Wellenform und Gate</translation>
    </message>
    <message>
        <source>Voice %1: attack and decay</source>
        <translation>Stimme %1: Attack und Decay</translation>
    </message>
    <message>
        <source>Voice %1: sustain and release</source>
        <translation>Stimme %1: Sustain und Release</translation>
    </message>
    <message>
        <source>CIA %1: port directions</source>
        <translation>CIA %1: Richtungen der Ports</translation>
    </message>
    <message>
        <source>CIA %1: timer A</source>
        <translation>CIA %1: Timer A</translation>
    </message>
    <message>
        <source>CIA %1: timer B</source>
        <translation>CIA %1: Timer B</translation>
    </message>
    <message>
        <source>CIA %1: time of day</source>
        <translation>CIA %1: Uhrzeit</translation>
    </message>
    <message>
        <source>CIA %1: serial data</source>
        <translation>CIA %1: serielle Daten</translation>
    </message>
    <message>
        <source>CIA %1: interrupts</source>
        <translation>CIA %1: Interrupts</translation>
    </message>
    <message>
        <source>CIA %1: control of timer A</source>
        <translation>CIA %1: Steuerung von Timer A</translation>
    </message>
    <message>
        <source>CIA %1: control of timer B</source>
        <translation>CIA %1: Steuerung von Timer B</translation>
    </message>
    <message>
        <source>BASIC: print READY. and wait</source>
        <translation>BASIC: READY. ausgeben und warten</translation>
    </message>
    <message>
        <source>BASIC: run the next statement</source>
        <translation>BASIC: nächste Anweisung ausführen</translation>
    </message>
    <message>
        <source>BASIC: PRINT</source>
        <translation>BASIC: PRINT</translation>
    </message>
    <message>
        <source>BASIC: start a new line</source>
        <translation>BASIC: neue Zeile beginnen</translation>
    </message>
    <message>
        <source>BASIC: print the text at A and Y</source>
        <translation>BASIC: den Text bei A und Y ausgeben</translation>
    </message>
    <message>
        <source>BASIC: read a number</source>
        <translation>BASIC: eine Zahl lesen</translation>
    </message>
    <message>
        <source>BASIC: read an expression</source>
        <translation>BASIC: einen Ausdruck lesen</translation>
    </message>
    <message>
        <source>BASIC: skip a comma</source>
        <translation>BASIC: ein Komma überspringen</translation>
    </message>
    <message>
        <source>BASIC: find a variable</source>
        <translation>BASIC: eine Variable suchen</translation>
    </message>
    <message>
        <source>BASIC: number to A and Y</source>
        <translation>BASIC: Zahl nach A und Y</translation>
    </message>
    <message>
        <source>BASIC: A and Y to a number</source>
        <translation>BASIC: A und Y in eine Zahl umwandeln</translation>
    </message>
    <message>
        <source>BASIC: Y to a number</source>
        <translation>BASIC: Y in eine Zahl umwandeln</translation>
    </message>
    <message>
        <source>BASIC: read a byte into X</source>
        <translation>BASIC: ein Byte nach X lesen</translation>
    </message>
    <message>
        <source>BASIC: number to an address</source>
        <translation>BASIC: Zahl in eine Adresse umwandeln</translation>
    </message>
    <message>
        <source>BASIC: print the number in A and X</source>
        <translation>BASIC: die Zahl in A und X ausgeben</translation>
    </message>
    <message>
        <source>Move the cursor to row X, column Y</source>
        <translation>Cursor auf Reihe X, Spalte Y setzen</translation>
    </message>
    <message>
        <source>Clear the screen</source>
        <translation>Bildschirm löschen</translation>
    </message>
    <message>
        <source>Move the cursor home</source>
        <translation>Cursor nach links oben setzen</translation>
    </message>
    <message>
        <source>Update the cursor&apos;s pointers</source>
        <translation>Zeiger des Cursors aktualisieren</translation>
    </message>
    <message>
        <source>Scroll the screen</source>
        <translation>Bildschirm scrollen</translation>
    </message>
    <message>
        <source>Clear row X</source>
        <translation>Reihe X löschen</translation>
    </message>
    <message>
        <source>The usual interrupt: clock, cursor and keyboard</source>
        <translation>Der übliche Interrupt: Uhr, Cursor und Tastatur</translation>
    </message>
    <message>
        <source>End an interrupt</source>
        <translation>Interrupt beenden</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reset</translation>
    </message>
    <message>
        <source>Start of a non-maskable interrupt</source>
        <translation>Beginn eines nicht maskierbaren Interrupts</translation>
    </message>
    <message>
        <source>Start of an interrupt</source>
        <translation>Beginn eines Interrupts</translation>
    </message>
    <message>
        <source>CINT: set up the screen</source>
        <translation>CINT: Bildschirm einrichten</translation>
    </message>
    <message>
        <source>IOINIT: set up the chips</source>
        <translation>IOINIT: Chips einrichten</translation>
    </message>
    <message>
        <source>RESTOR: reset the vectors</source>
        <translation>RESTOR: Vektoren zurücksetzen</translation>
    </message>
    <message>
        <source>SCNKEY: scan the keyboard</source>
        <translation>SCNKEY: Tastatur abfragen</translation>
    </message>
    <message>
        <source>READST: read the status</source>
        <translation>READST: Status lesen</translation>
    </message>
    <message>
        <source>SETLFS: choose a file and a device</source>
        <translation>SETLFS: Datei und Gerät wählen</translation>
    </message>
    <message>
        <source>SETNAM: choose a file name</source>
        <translation>SETNAM: Dateinamen wählen</translation>
    </message>
    <message>
        <source>OPEN: open a file</source>
        <translation>OPEN: Datei öffnen</translation>
    </message>
    <message>
        <source>CLOSE: close a file</source>
        <translation>CLOSE: Datei schließen</translation>
    </message>
    <message>
        <source>CHKIN: read from a file</source>
        <translation>CHKIN: aus einer Datei lesen</translation>
    </message>
    <message>
        <source>CHKOUT: write to a file</source>
        <translation>CHKOUT: in eine Datei schreiben</translation>
    </message>
    <message>
        <source>CLRCHN: back to keyboard and screen</source>
        <translation>CLRCHN: zurück zu Tastatur und Bildschirm</translation>
    </message>
    <message>
        <source>CHRIN: read a character</source>
        <translation>CHRIN: ein Zeichen lesen</translation>
    </message>
    <message>
        <source>CHROUT: print the character in A</source>
        <translation>CHROUT: das Zeichen in A ausgeben</translation>
    </message>
    <message>
        <source>LOAD: load a file</source>
        <translation>LOAD: Datei laden</translation>
    </message>
    <message>
        <source>SAVE: save a file</source>
        <translation>SAVE: Datei speichern</translation>
    </message>
    <message>
        <source>SETTIM: set the clock</source>
        <translation>SETTIM: Uhr stellen</translation>
    </message>
    <message>
        <source>RDTIM: read the clock</source>
        <translation>RDTIM: Uhr ablesen</translation>
    </message>
    <message>
        <source>STOP: check RUN/STOP</source>
        <translation>STOP: RUN/STOP prüfen</translation>
    </message>
    <message>
        <source>GETIN: get a key</source>
        <translation>GETIN: eine Taste holen</translation>
    </message>
    <message>
        <source>CLALL: forget all files</source>
        <translation>CLALL: alle Dateien vergessen</translation>
    </message>
    <message>
        <source>UDTIM: advance the clock</source>
        <translation>UDTIM: Uhr weiterzählen</translation>
    </message>
    <message>
        <source>SCREEN: size of the screen</source>
        <translation>SCREEN: Größe des Bildschirms</translation>
    </message>
    <message>
        <source>PLOT: read or move the cursor</source>
        <translation>PLOT: Cursor abfragen oder setzen</translation>
    </message>
    <message>
        <source>BASIC ROM</source>
        <translation>BASIC-ROM</translation>
    </message>
    <message>
        <source>Character ROM</source>
        <translation>Zeichensatz-ROM</translation>
    </message>
    <message>
        <source>KERNAL ROM</source>
        <translation>KERNAL-ROM</translation>
    </message>
    <message>
        <source>Sprite %1: X position</source>
        <translation>Sprite %1: X-Position</translation>
    </message>
    <message>
        <source>Sprite %1: Y position</source>
        <translation>Sprite %1: Y-Position</translation>
    </message>
    <message>
        <source>Sprite %1: color</source>
        <translation>Sprite %1: Farbe</translation>
    </message>
    <message>
        <source>Color RAM, row %1, column %2</source>
        <translation>Farb-RAM, Reihe %1, Spalte %2</translation>
    </message>
    <message>
        <source>BASIC strings</source>
        <translation>BASIC-Strings</translation>
    </message>
    <message>
        <source>BASIC arrays</source>
        <translation>BASIC-Arrays</translation>
    </message>
    <message>
        <source>BASIC variables</source>
        <translation>BASIC-Variablen</translation>
    </message>
    <message>
        <source>BASIC program</source>
        <translation>BASIC-Programm</translation>
    </message>
    <message>
        <source>Screen, row %1, column %2</source>
        <translation>Bildschirm, Reihe %1, Spalte %2</translation>
    </message>
    <message>
        <source>Sprite %1: which shape</source>
        <translation>Sprite %1: welche Form</translation>
    </message>
    <message>
        <source>Address %1: %2</source>
        <translation>Adresse %1: %2</translation>
    </message>
</context>
<context>
    <name>AnalyzeCommand</name>
    <message>
        <source>A .level file, a name such as tenprint:40x25, or a BASIC program</source>
        <translation>Eine .level-Datei, ein Name wie tenprint:40x25 oder ein BASIC-Programm</translation>
    </message>
    <message>
        <source>Save the maze as .level, .bas or .png</source>
        <translation>Das Labyrinth als .level, .bas oder .png speichern</translation>
    </message>
    <message>
        <source>Print one JSON object, with every path</source>
        <translation>Ein JSON-Objekt mit allen Wegen ausgeben</translation>
    </message>
    <message>
        <source>The output would replace %1. Give it another name.</source>
        <translation>Die Ausgabe würde %1 ersetzen. Gib ihr einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 leaves no diagonals on the screen.</source>
        <translation>%1 hinterlässt keine Diagonalen auf dem Bildschirm.</translation>
    </message>
    <message>
        <source>%1 is a Maze program, which draws no maze. Give its level instead.</source>
        <translation>%1 ist ein Maze-Programm und zeichnet kein Labyrinth. Gib stattdessen sein Level an.</translation>
    </message>
    <message>
        <source>Find the paths, loops and solutions of a 10 PRINT maze</source>
        <translation>Die Wege, Rundwege und Lösungen eines 10-PRINT-Labyrinths finden</translation>
    </message>
</context>
<context>
    <name>AssignmentReader</name>
    <message>
        <source>There is no section “%1”. The sections are: %2.</source>
        <translation>Es gibt keinen Abschnitt „%1“. Die Abschnitte sind: %2.</translation>
    </message>
    <message>
        <source>A lesson or assignment begins with the line “%1”.</source>
        <translation>Eine Lektion oder Aufgabe beginnt mit der Zeile „%1“.</translation>
    </message>
    <message>
        <source>This file needs a newer version of Tenprint.</source>
        <translation>Diese Datei braucht eine neuere Version von Tenprint.</translation>
    </message>
    <message>
        <source>“%1” means nothing here. Use one of: %2.</source>
        <translation>„%1“ hat hier keine Bedeutung. Möglich sind: %2.</translation>
    </message>
    <message>
        <source>A program&apos;s name cannot hold a folder.</source>
        <translation>Der Name eines Programms darf keinen Ordner enthalten.</translation>
    </message>
    <message>
        <source>There can be at most %1 cases.</source>
        <translation>Es darf höchstens %1 Testfälle geben.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>„%1“ ist keine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>%1 must have as many hints and cases as the lesson that it translates.</source>
        <translation>%1 muss so viele Tipps und Testfälle haben wie die ursprüngliche Lektion.</translation>
    </message>
    <message>
        <source>There can be at most %L1 sections.</source>
        <translation>Es darf höchstens %L1 Abschnitte geben.</translation>
    </message>
    <message>
        <source>Another level has the name “%1” already.</source>
        <translation>Ein anderes Level heißt schon „%1“.</translation>
    </message>
    <message>
        <source>A program can have at most %1 files.</source>
        <translation>Ein Programm darf höchstens %1 Dateien haben.</translation>
    </message>
    <message>
        <source>A case can have at most %1 checks.</source>
        <translation>Ein Fall darf höchstens %1 Prüfungen haben.</translation>
    </message>
    <message>
        <source>Each picture needs a name of its own.</source>
        <translation>Jedes Bild braucht einen eigenen Namen.</translation>
    </message>
    <message>
        <source>The picture “%1” is damaged. Its file&apos;s bytes belong here, as base64.</source>
        <translation>Das Bild „%1“ ist beschädigt. Hierher gehören die Bytes seiner Datei, als Base64.</translation>
    </message>
    <message>
        <source>There can be at most %L1 pictures, of %L2 bytes each.</source>
        <translation>Es kann höchstens %L1 Bilder mit je %L2 Bytes geben.</translation>
    </message>
    <message>
        <source>There can be at most %1 questions.</source>
        <translation>Es kann höchstens %1 Fragen geben.</translation>
    </message>
    <message>
        <source>%1 must have as many questions and choices as the lesson that it translates.</source>
        <translation>%1 muss so viele Fragen und Antworten haben wie die Lektion, die es übersetzt.</translation>
    </message>
    <message>
        <source>%1 cannot have a starter of its own, because questions about it earn points.</source>
        <translation>%1 kann keine eigene Vorgabe haben, weil es für Fragen dazu Punkte gibt.</translation>
    </message>
    <message>
        <source>A choice needs 2 to %1 answers.</source>
        <translation>Eine Auswahlfrage braucht 2 bis %1 Antworten.</translation>
    </message>
    <message>
        <source>Exactly one of the answers must be the right one.</source>
        <translation>Genau eine der Antworten muss die richtige sein.</translation>
    </message>
    <message>
        <source>A choice needs the words of its question.</source>
        <translation>Eine Auswahlfrage braucht einen Fragetext.</translation>
    </message>
    <message>
        <source>The answers must differ, and have 1 to %1 characters each.</source>
        <translation>Die Antworten müssen verschieden sein und je 1 bis %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>Only a question with “%1” has answers to choose from.</source>
        <translation>Nur eine Frage mit „%1“ hat Antworten zur Auswahl.</translation>
    </message>
    <message>
        <source>Say what is asked for, as in “%1”.</source>
        <translation>Gib an, wonach gefragt wird, etwa „%1“.</translation>
    </message>
    <message>
        <source>Say which line comes before, as in “%1”.</source>
        <translation>Gib an, welche Zeile davor kommt, etwa „%1“.</translation>
    </message>
    <message>
        <source>A question can give at most %1 values.</source>
        <translation>Eine Frage kann höchstens %1 Werte verraten.</translation>
    </message>
</context>
<context>
    <name>Audit</name>
    <message>
        <source>The starter</source>
        <translation>Die Vorgabe</translation>
    </message>
    <message>
        <source>Your solution fails case %1: %2</source>
        <translation>Deine Lösung besteht Fall %1 nicht: %2</translation>
    </message>
    <message>
        <source>Your solution passes every case.</source>
        <translation>Deine Lösung besteht alle Testfälle.</translation>
    </message>
    <message numerus="yes">
        <source>But the cases are too weak: %n program(s) without the idea would get full marks too.</source>
        <translation>
            <numerusform>Aber die Fälle sind zu schwach: Auch %n Programm ohne die Idee bekäme alle Punkte.</numerusform>
            <numerusform>Aber die Fälle sind zu schwach: Auch %n Programme ohne die Idee bekämen alle Punkte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So would %n version(s) of it with a slip that another case can catch.</source>
        <translation>
            <numerusform>Das gilt auch für %n Fassung mit einem kleinen Fehler, den ein weiterer Fall finden kann.</numerusform>
            <numerusform>Das gilt auch für %n Fassungen mit einem kleinen Fehler, den ein weiterer Fall finden kann.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %n wrong program(s) that were tried lost marks.</source>
        <translation>
            <numerusform>%n falsches Programm wurde ausprobiert und hat Punkte verloren.</numerusform>
            <numerusform>Alle %n falschen Programme, die ausprobiert wurden, haben Punkte verloren.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of the %n wrong program(s) that were tried, only changes that may be harmless got full marks.</source>
        <translation>
            <numerusform>%n falsches Programm wurde ausprobiert. Alle Punkte bekam nur eine Änderung, die harmlos sein kann.</numerusform>
            <numerusform>Von den %n falschen Programmen, die ausprobiert wurden, bekamen nur Änderungen, die harmlos sein können, alle Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>To try the cases, the assignment needs your solution and at least one case.</source>
        <translation>Um die Fälle zu testen, braucht die Aufgabe deine Lösung und mindestens einen Fall.</translation>
    </message>
    <message>
        <source>Case %1 allows %2 moves and %3 bumps on each level.</source>
        <translation>Fall %1 erlaubt in jedem Level %2 Züge und %3 Rempler.</translation>
    </message>
    <message numerus="yes">
        <source>So would %n version(s) of it with a slip that changes what is printed.</source>
        <translation>
            <numerusform>Das gilt auch für %n Fassung mit einem kleinen Fehler, der die Ausgabe ändert.</numerusform>
            <numerusform>Das gilt auch für %n Fassungen mit einem kleinen Fehler, der die Ausgabe ändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Typing %1</source>
        <translation>Eingabe %1</translation>
    </message>
    <message>
        <source>Run number %1</source>
        <translation>Laufnummer %1</translation>
    </message>
    <message>
        <source>The exact output</source>
        <translation>Die genaue Ausgabe</translation>
    </message>
</context>
<context>
    <name>AuditCommand</name>
    <message>
        <source>No case was found that catches it.</source>
        <translation>Es wurde kein Fall gefunden, der das erkennt.</translation>
    </message>
    <message>
        <source>This may be harmless.</source>
        <translation>Das kann harmlos sein.</translation>
    </message>
    <message>
        <source>“%1” catches it.</source>
        <translation>„%1“ erkennt das.</translation>
    </message>
    <message>
        <source>New case %1</source>
        <translation>Neuer Fall %1</translation>
    </message>
    <message>
        <source>Try wrong programs on an assignment&apos;s cases</source>
        <translation>Falsche Programme an den Fällen einer Aufgabe ausprobieren</translation>
    </message>
    <message>
        <source>An .assignment or .lesson file with its solution</source>
        <translation>Eine .assignment- oder .lesson-Datei mit ihrer Lösung</translation>
    </message>
    <message>
        <source>There are no questions.</source>
        <translation>Es gibt keine Fragen.</translation>
    </message>
    <message>
        <source>Only show the questions, with their answers</source>
        <translation>Nur die Fragen mit ihren Antworten zeigen</translation>
    </message>
    <message>
        <source>The run number for the questions</source>
        <translation>Die Laufnummer für die Fragen</translation>
    </message>
    <message>
        <source>It prints something else. “%1” catches it, but allows no other words.</source>
        <translation>Es gibt etwas anderes aus. „%1“ findet das, erlaubt aber keine anderen Wörter.</translation>
    </message>
</context>
<context>
    <name>Binder</name>
    <message>
        <source>The copy %1 is out of reach. Your work is kept on this computer, and the copy will catch up when it is back.</source>
        <translation>Die Kopie %1 ist nicht erreichbar. Deine Arbeit bleibt auf diesem Computer, und die Kopie wird ergänzt, sobald sie wieder da ist.</translation>
    </message>
    <message>
        <source>%1 is another workbook, with the name %2.</source>
        <translation>%1 ist ein anderes Heft, mit dem Namen %2.</translation>
    </message>
    <message>
        <source>A workbook can hold at most %L1 bytes.</source>
        <translation>Ein Heft fasst höchstens %L1 Bytes.</translation>
    </message>
    <message>
        <source>%1 was damaged. Tenprint has mended it with all that it could find. The damaged file is kept as %2.</source>
        <translation>%1 war beschädigt. Tenprint hat die Datei mit allem repariert, was zu finden war. Die beschädigte bleibt als %2 erhalten.</translation>
    </message>
    <message>
        <source>%1 was missing or empty. Tenprint has put your work back, from its spare copy.</source>
        <translation>%1 fehlte oder war leer. Tenprint hat deine Arbeit aus seiner Reservekopie zurückgeholt.</translation>
    </message>
</context>
<context>
    <name>C64Changes</name>
    <message>
        <source>This is too long for a C64.</source>
        <translation>Das ist zu lang für einen C64.</translation>
    </message>
    <message>
        <source>%1 cannot be set to %2. The C64 says: %3</source>
        <translation>%1 lässt sich nicht auf %2 setzen. Der C64 meldet: %3</translation>
    </message>
    <message>
        <source>The program cannot be changed in the middle of a statement. Step first.</source>
        <translation>Mitten in einer Anweisung lässt sich das Programm nicht ändern. Mach zuerst einen Schritt.</translation>
    </message>
    <message>
        <source>The changed program and the variables do not fit in memory together.</source>
        <translation>Das geänderte Programm und die Variablen passen nicht zusammen in den Speicher.</translation>
    </message>
    <message>
        <source>This would have to run machine code.</source>
        <translation>Dafür müsste Maschinencode laufen.</translation>
    </message>
</context>
<context>
    <name>C64Machine</name>
    <message>
        <source>FOR %1: now %2, up to %3 in steps of %4</source>
        <translation>FOR %1: jetzt %2, bis %3 in Schritten von %4</translation>
    </message>
</context>
<context>
    <name>ChangeDialog</name>
    <message>
        <source>You are in the past. A change here starts a new future.</source>
        <translation>Du bist in der Vergangenheit. Mit einer Änderung beginnt hier eine neue Zukunft.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 ändern</translation>
    </message>
    <message>
        <source>New &amp;value:</source>
        <translation>Neuer &amp;Wert:</translation>
    </message>
    <message>
        <source>Change a Cell</source>
        <translation>Feld ändern</translation>
    </message>
    <message>
        <source>&amp;Screen code:</source>
        <translation>&amp;Bildschirmcode:</translation>
    </message>
    <message>
        <source>&amp;Color:</source>
        <translation>&amp;Farbe:</translation>
    </message>
    <message>
        <source>Looks like:</source>
        <translation>Sieht so aus:</translation>
    </message>
</context>
<context>
    <name>Checks</name>
    <message>
        <source>Write a variable and its value, such as %1.</source>
        <translation>Schreib eine Variable und ihren Wert, zum Beispiel %1.</translation>
    </message>
    <message>
        <source>Write a condition, such as %1.</source>
        <translation>Schreib eine Bedingung, zum Beispiel %1.</translation>
    </message>
    <message>
        <source>a space</source>
        <translation>ein Leerzeichen</translation>
    </message>
    <message>
        <source>“%1” is not an amount. Write it like one of these: %2.</source>
        <translation>„%1“ ist keine Anzahl. Schreib sie wie in diesen Beispielen: %2.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Write the characters to look for, such as %1.</source>
        <translation>Schreib die Zeichen, die gesucht werden sollen, zum Beispiel %1.</translation>
    </message>
    <message>
        <source>A variable has this value</source>
        <translation>Eine Variable hat diesen Wert</translation>
    </message>
    <message>
        <source>This condition is true</source>
        <translation>Diese Bedingung ist wahr</translation>
    </message>
    <message>
        <source>The screen shows this text</source>
        <translation>Der Bildschirm zeigt diesen Text</translation>
    </message>
    <message>
        <source>Every cell is one of these</source>
        <translation>Jedes Feld hat eines dieser Zeichen</translation>
    </message>
    <message>
        <source>Each of these appears</source>
        <translation>Jedes dieser Zeichen kommt vor</translation>
    </message>
    <message>
        <source>So many cells hold a character</source>
        <translation>So viele Felder haben ein Zeichen</translation>
    </message>
    <message>
        <source>So many cells have a color</source>
        <translation>So viele Felder haben eine Farbe</translation>
    </message>
    <message>
        <source>The border has this color</source>
        <translation>Der Rahmen hat diese Farbe</translation>
    </message>
    <message>
        <source>The background has this color</source>
        <translation>Der Hintergrund hat diese Farbe</translation>
    </message>
    <message>
        <source>The walker makes so many moves</source>
        <translation>Der Wanderer macht so viele Züge</translation>
    </message>
    <message>
        <source>So many paths cross the maze</source>
        <translation>So viele Wege queren das Labyrinth</translation>
    </message>
    <message>
        <source>A color is a number from 0 to 15, and “%1” is not.</source>
        <translation>Eine Farbe ist eine Zahl von 0 bis 15, und „%1“ ist keine.</translation>
    </message>
    <message>
        <source>%1 has the keyword %2 in it, so no program can have a variable of that name.</source>
        <translation>In %1 steckt das Schlüsselwort %2, also kann kein Programm eine Variable dieses Namens haben.</translation>
    </message>
    <message>
        <source>A C64 cannot work out “%1”, so this check could never hold.</source>
        <translation>Ein C64 kann „%1“ nicht ausrechnen, also könnte diese Prüfung nie stimmen.</translation>
    </message>
    <message>
        <source>The screen has only %1 cells.</source>
        <translation>Der Bildschirm hat nur %1 Zellen.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) %1 show %2.</source>
        <translation>
            <numerusform>%n Feld %1 zeigt %2.</numerusform>
            <numerusform>%n Felder %1 zeigen %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) %1 have the color %2 in color RAM.</source>
        <translation>
            <numerusform>%n Feld %1 hat im Farb-RAM die Farbe %2.</numerusform>
            <numerusform>%n Felder %1 haben im Farb-RAM die Farbe %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The border is %1. The task wants %2.</source>
        <translation>Der Rahmen ist %1. Die Aufgabe verlangt %2.</translation>
    </message>
    <message>
        <source>The background is %1. The task wants %2.</source>
        <translation>Der Hintergrund ist %1. Die Aufgabe verlangt %2.</translation>
    </message>
    <message numerus="yes">
        <source>The walker made %n move(s).</source>
        <translation>
            <numerusform>Der Wanderer hat %n Zug gemacht.</numerusform>
            <numerusform>Der Wanderer hat %n Züge gemacht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n path(s) cross the maze.</source>
        <translation>
            <numerusform>%n Weg führt durch das Labyrinth.</numerusform>
            <numerusform>%n Wege führen durch das Labyrinth.</numerusform>
        </translation>
    </message>
    <message>
        <source>The task wants %1.</source>
        <translation>Die Aufgabe verlangt %1.</translation>
    </message>
    <message>
        <source>Address %1 holds %2. The task wants %3.</source>
        <translation>In Adresse %1 steht %2. Die Aufgabe verlangt %3.</translation>
    </message>
    <message>
        <source>on the screen</source>
        <translation>auf dem Bildschirm</translation>
    </message>
    <message>
        <source>in row %1</source>
        <translation>in Reihe %1</translation>
    </message>
    <message>
        <source>in rows %1 to %2</source>
        <translation>in den Reihen %1 bis %2</translation>
    </message>
    <message>
        <source>the character with screen code %1</source>
        <translation>das Zeichen mit dem Bildschirmcode %1</translation>
    </message>
    <message>
        <source>a reversed “%1”</source>
        <translation>ein invertiertes „%1“</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>Column %1 of row %2 is empty.</source>
        <translation>Spalte %1 in Reihe %2 ist leer.</translation>
    </message>
    <message>
        <source>Column %1 of row %2 shows %3.</source>
        <translation>Spalte %1 in Reihe %2 zeigt %3.</translation>
    </message>
    <message>
        <source>The task wants %1 in every cell %2.</source>
        <translation>Die Aufgabe verlangt %1 in jedem Feld %2.</translation>
    </message>
    <message>
        <source>The task wants %1 %2, but there is none.</source>
        <translation>Die Aufgabe verlangt %1 %2, aber dort ist keines.</translation>
    </message>
    <message>
        <source>“%1” is on the screen, but not %2.</source>
        <translation>„%1“ steht auf dem Bildschirm, aber nicht %2.</translation>
    </message>
    <message>
        <source>column %1 of row %2</source>
        <translation>Spalte %1, Reihe %2</translation>
    </message>
    <message>
        <source>The task wants %1 in %2, but that cell is empty.</source>
        <translation>Die Aufgabe verlangt %1 in %2, aber dieses Feld ist leer.</translation>
    </message>
    <message>
        <source>The task wants %1 in %2, but that cell shows %3.</source>
        <translation>Die Aufgabe verlangt %1 in %2, aber dieses Feld zeigt %3.</translation>
    </message>
    <message>
        <source>Yours is in column %1 of row %2.</source>
        <translation>Deines steht in Spalte %1, Reihe %2.</translation>
    </message>
    <message>
        <source>%1 should count how often %2. That comes to %3, but %1 was %4.</source>
        <translation>%1 soll zählen, wie oft %2 gilt. Das ergibt %3, aber %1 war %4.</translation>
    </message>
    <message>
        <source>Your POKE went to address %1, which is not on the screen. The screen is %2 to %3.</source>
        <translation>Dein POKE ging an die Adresse %1, und die liegt nicht auf dem Bildschirm. Der Bildschirm reicht von %2 bis %3.</translation>
    </message>
    <message>
        <source>Write it like this: %1</source>
        <translation>Schreib es so: %1</translation>
    </message>
    <message>
        <source>In one throw, %1 was %2. A die shows only 1, 2, 3, 4, 5 or 6.</source>
        <translation>Bei einem Wurf war %1 gleich %2. Ein Würfel zeigt nur 1, 2, 3, 4, 5 oder 6.</translation>
    </message>
    <message>
        <source>The task wants a throw of %1 for each %2.</source>
        <translation>Die Aufgabe verlangt für jedes %2 einen Wurf von %1.</translation>
    </message>
    <message>
        <source>Of %1 throws, %2 showed a %3. With a fair die, it would be about %4.</source>
        <translation>Von %1 Würfen zeigten %2 eine %3. Bei einem fairen Würfel wären es etwa %4.</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>nach links</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>nach rechts</translation>
    </message>
    <message>
        <source>upwards</source>
        <translation>nach oben</translation>
    </message>
    <message>
        <source>downwards</source>
        <translation>nach unten</translation>
    </message>
    <message>
        <source>The walker was going %1 when it came to %2 in column %3 of row %4.</source>
        <translation>Der Wanderer ging %1, als er zu %2 in Spalte %3 von Reihe %4 kam.</translation>
    </message>
    <message>
        <source>From there it went %1, but it should go %2.</source>
        <translation>Von dort ging er %1, aber er soll %2 gehen.</translation>
    </message>
    <message>
        <source>It got no further. Does each subroutine end with RETURN?</source>
        <translation>Weiter kam er nicht. Endet jedes Unterprogramm mit RETURN?</translation>
    </message>
    <message>
        <source>The walker never came to %1 while it was going %2.</source>
        <translation>Der Wanderer kam nie zu %1, während er %2 ging.</translation>
    </message>
    <message>
        <source>A variable is a fair die</source>
        <translation>Eine Variable ist ein fairer Würfel</translation>
    </message>
    <message>
        <source>A variable counts something</source>
        <translation>Eine Variable zählt etwas</translation>
    </message>
    <message>
        <source>The walker turns at a character</source>
        <translation>Der Wanderer biegt an einem Zeichen ab</translation>
    </message>
    <message>
        <source>Each character is in a row of its own. To stay in the same row, a PRINT needs a semicolon (;) at its end.</source>
        <translation>Jedes Zeichen steht in einer eigenen Reihe. Um in derselben Reihe zu bleiben, braucht ein PRINT am Ende ein Semikolon (;).</translation>
    </message>
    <message>
        <source>The screen is almost empty. The task wants it filled with %1.</source>
        <translation>Der Bildschirm ist fast leer. Die Aufgabe verlangt, dass er mit %1 gefüllt ist.</translation>
    </message>
    <message>
        <source>At the end of the check, %1 had no value. The task wants %2.</source>
        <translation>Am Ende der Prüfung hatte %1 keinen Wert. Die Aufgabe verlangt %2.</translation>
    </message>
    <message>
        <source>At the end of the check, %1 was %2. The task wants %3.</source>
        <translation>Am Ende der Prüfung war %1 gleich %2. Die Aufgabe verlangt %3.</translation>
    </message>
    <message>
        <source>Your program does not pass the check “%1” yet.</source>
        <translation>Dein Programm besteht die Prüfung „%1“ noch nicht.</translation>
    </message>
    <message>
        <source>With other random numbers, your program draws just the same. The task wants chance to choose.</source>
        <translation>Mit anderen Zufallszahlen zeichnet dein Programm genau dasselbe. Die Aufgabe verlangt, dass der Zufall wählt.</translation>
    </message>
    <message>
        <source>When %1 was %2, the last POKE to %3 had put %4 there. The task wants %5. Is the number ready before the POKE?</source>
        <translation>Als %1 gleich %2 war, hatte das letzte POKE an %3 dort %4 abgelegt. Die Aufgabe verlangt %5. Steht die Zahl schon vor dem POKE fest?</translation>
    </message>
    <message>
        <source>The task wants a POKE to %1 for each %2.</source>
        <translation>Die Aufgabe verlangt für jedes %2 ein POKE an %1.</translation>
    </message>
    <message>
        <source>A loop POKEs this value</source>
        <translation>Eine Schleife schreibt diesen Wert mit POKE</translation>
    </message>
    <message>
        <source>Another run number gives another screen</source>
        <translation>Eine andere Laufnummer ergibt einen anderen Bildschirm</translation>
    </message>
    <message>
        <source>At the end of the check, “%1” was not %2.</source>
        <translation>Am Ende der Prüfung stand „%1“ nicht %2.</translation>
    </message>
    <message>
        <source>Some of that color went to row %1.</source>
        <translation>Etwas von dieser Farbe ist in Reihe %1 gelandet.</translation>
    </message>
    <message>
        <source>Number %1 in the DATA of line %2 lights the dots %3. The task wants %4.</source>
        <translation>Die %1. Zahl im DATA von Zeile %2 lässt die Punkte %3 leuchten. Die Aufgabe verlangt %4.</translation>
    </message>
    <message>
        <source>Number %1 in the DATA of line %2 is %3. The task wants %4.</source>
        <translation>Die %1. Zahl im DATA von Zeile %2 ist %3. Die Aufgabe verlangt %4.</translation>
    </message>
    <message numerus="yes">
        <source>Your program is too slow. The task gives it %n second(s) to fill every cell %1.</source>
        <translation>
            <numerusform>Dein Programm ist zu langsam. Die Aufgabe gibt ihm %n Sekunde, um jedes Feld %1 zu füllen.</numerusform>
            <numerusform>Dein Programm ist zu langsam. Die Aufgabe gibt ihm %n Sekunden, um jedes Feld %1 zu füllen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClassList</name>
    <message>
        <source>%1 is not text in UTF-8. In a spreadsheet, save it as “CSV UTF-8”.</source>
        <translation>%1 ist kein Text in UTF-8. Speichere die Datei in der Tabellenkalkulation als „CSV UTF-8“.</translation>
    </message>
    <message>
        <source>%1 holds no names. Give one on each line, or a column “Name”.</source>
        <translation>%1 enthält keine Namen. Schreibe einen in jede Zeile, oder nimm eine Spalte „Name“.</translation>
    </message>
    <message>
        <source>%1 has a quotation mark that is never closed.</source>
        <translation>In %1 wird ein Anführungszeichen nie geschlossen.</translation>
    </message>
    <message>
        <source>%2 is too large. A class list can have %L1 rows and columns.</source>
        <translation>%2 ist zu groß. Eine Klassenliste kann %L1 Zeilen und Spalten haben.</translation>
    </message>
</context>
<context>
    <name>Classroom</name>
    <message>
        <source>Lessons and assignments</source>
        <translation>Lektionen und Aufgaben</translation>
    </message>
    <message>
        <source>Work handed in</source>
        <translation>Abgaben</translation>
    </message>
    <message>
        <source>&amp;Welcome Page and Lessons</source>
        <translation>&amp;Startseite und Lektionen</translation>
    </message>
    <message>
        <source>&amp;Hand In…</source>
        <translation>&amp;Abgeben…</translation>
    </message>
    <message>
        <source>&amp;Grade a Class…</source>
        <translation>&amp;Klasse bewerten…</translation>
    </message>
    <message>
        <source>&amp;Teacher&apos;s Sheet</source>
        <translation>&amp;Leitfaden für Lehrkräfte</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Willkommen</translation>
    </message>
    <message>
        <source>This is the teacher&apos;s copy, with a solution or hidden cases. To hand it out, choose Classroom &gt; For Teachers &gt; Edit a Lesson or Assignment, and then Save for Students.</source>
        <translation>Das ist die Fassung der Lehrkraft, mit Lösung oder verborgenen Fällen. Zum Austeilen: Unterricht &gt; Für Lehrkräfte &gt; Lektion oder Aufgabe bearbeiten, dann „Für die Klasse speichern“.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Print the editor&apos;s errors, warnings and notes</source>
        <translation>Die Fehler, Warnungen und Hinweise des Editors ausgeben</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 0 to %2</source>
        <translation>„%1“ ist keine ganze Zahl von 0 bis %2</translation>
    </message>
    <message>
        <source>Convert between .bas, .prg and .d64, or to an .html handout</source>
        <translation>Zwischen .bas, .prg und .d64 umwandeln oder in ein .html-Arbeitsblatt</translation>
    </message>
    <message>
        <source>A .bas, .prg, .d64 or .maze file</source>
        <translation>Eine .bas-, .prg-, .d64- oder .maze-Datei</translation>
    </message>
    <message>
        <source>A .bas, .prg, .d64 or .html file</source>
        <translation>Eine .bas-, .prg-, .d64- oder .html-Datei</translation>
    </message>
    <message>
        <source>The program&apos;s name on the disk</source>
        <translation>Der Name des Programms auf der Diskette</translation>
    </message>
    <message>
        <source>The handout&apos;s colors (default: Printing)</source>
        <translation>Die Farben des Arbeitsblatts (Standard: Printing)</translation>
    </message>
    <message>
        <source>Tenprint&apos;s jobs, with no display</source>
        <translation>Tenprints Werkzeuge, ohne Fenster</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number such as 2 or 0.5</source>
        <translation>„%1“ ist keine Zahl wie 2 oder 0.5</translation>
    </message>
    <message>
        <source>The output cannot be written.</source>
        <translation>Die Ausgabe kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Begin with one of the commands that are listed here.</source>
        <translation>Beginne mit einem der Befehle, die hier stehen.</translation>
    </message>
    <message>
        <source>.bas, .prg, .d64 or .maze files</source>
        <translation>.bas-, .prg-, .d64- oder .maze-Dateien</translation>
    </message>
    <message>
        <source>%1 exists and is not a .%2 file, so it was not replaced.</source>
        <translation>%1 gibt es schon, und es ist keine .%2-Datei. Sie wurde deshalb nicht ersetzt.</translation>
    </message>
</context>
<context>
    <name>Collector</name>
    <message>
        <source>%1 is neither a folder nor a ZIP file that can be read.</source>
        <translation>%1 ist weder ein Ordner noch eine lesbare ZIP-Datei.</translation>
    </message>
    <message>
        <source>This file cannot be unpacked. It is damaged, or needs a password.</source>
        <translation>Diese Datei lässt sich nicht entpacken. Sie ist beschädigt oder braucht ein Passwort.</translation>
    </message>
    <message>
        <source>This file is too large. The limit is %L1 bytes.</source>
        <translation>Diese Datei ist zu groß. Erlaubt sind %L1 Bytes.</translation>
    </message>
    <message>
        <source>%1 holds no student&apos;s work.</source>
        <translation>%1 enthält keine Abgaben.</translation>
    </message>
    <message>
        <source>Left out, as no student&apos;s work for this assignment: %1</source>
        <translation>Ausgelassen, weil keine Abgabe zu dieser Aufgabe: %1</translation>
    </message>
    <message>
        <source>Not found in the class list.</source>
        <translation>Nicht in der Klassenliste gefunden.</translation>
    </message>
    <message>
        <source>Not found in the class list: %1</source>
        <translation>Nicht in der Klassenliste gefunden: %1</translation>
    </message>
    <message>
        <source>Handed in as “%1”.</source>
        <translation>Abgegeben als „%1“.</translation>
    </message>
    <message>
        <source>Other work has the same name.</source>
        <translation>Eine andere Abgabe hat denselben Namen.</translation>
    </message>
    <message>
        <source>%3 is too large. The limits are %L1 files and %L2 bytes.</source>
        <translation>%3 ist zu groß. Die Grenzen sind %L1 Dateien und %L2 Bytes.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>Der Ordner %1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The file %1 cannot be read.</source>
        <translation>Die Datei %1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The ZIP file %1 is damaged.</source>
        <translation>Die ZIP-Datei %1 ist beschädigt.</translation>
    </message>
    <message>
        <source>The workbook holds no work on this assignment.</source>
        <translation>Das Heft enthält keine Arbeit zu dieser Aufgabe.</translation>
    </message>
    <message>
        <source>More than %1 programs were handed in.</source>
        <translation>Es wurden mehr als %1 Programme abgegeben.</translation>
    </message>
    <message>
        <source>The latest of %1 versions counts.</source>
        <translation>Die neueste von %1 Fassungen zählt.</translation>
    </message>
    <message>
        <source>A later version holds no program.</source>
        <translation>Eine spätere Fassung enthält kein Programm.</translation>
    </message>
    <message>
        <source>Nothing was handed in.</source>
        <translation>Es wurde nichts abgegeben.</translation>
    </message>
    <message>
        <source>Late.</source>
        <translation>Verspätet.</translation>
    </message>
    <message>
        <source>The name that was typed is “%1”.</source>
        <translation>Eingetippt wurde der Name „%1“.</translation>
    </message>
    <message>
        <source>No program was handed in, only: %1.</source>
        <translation>Es wurde kein Programm abgegeben, nur: %1.</translation>
    </message>
    <message>
        <source>The download holds several assignments, and none has the title of yours. “%1” was graded.</source>
        <translation>Der Download enthält mehrere Aufgaben, und keine hat den Titel deiner. Bewertet wurde „%1“.</translation>
    </message>
    <message>
        <source>Began the work, but did not turn it in.</source>
        <translation>Angefangen, aber nicht abgegeben.</translation>
    </message>
    <message>
        <source>This is only a link to a file.</source>
        <translation>Das ist nur eine Verknüpfung zu einer Datei.</translation>
    </message>
    <message>
        <source>Called by another student&apos;s program, but graded as a student&apos;s own work: %1. If it is a module, put it in a folder with its program.</source>
        <translation>Von einem anderen Programm aufgerufen, aber als eigene Abgabe bewertet: %1. Wenn es ein Modul ist, lege es mit seinem Programm in einen Ordner.</translation>
    </message>
    <message>
        <source>Taken for a module, not for a student&apos;s own work: %1</source>
        <translation>Als Modul behandelt, nicht als eigene Abgabe: %1</translation>
    </message>
    <message>
        <source>The workbook is from the login “%1”.</source>
        <translation>Das Heft stammt vom Benutzerkonto „%1“.</translation>
    </message>
    <message>
        <source>Is this the class list for this assignment? The work goes by its numbers, and the list has other numbers for: %1</source>
        <translation>Ist das die Klassenliste für diese Aufgabe? Die Arbeiten werden nach ihren Nummern zugeordnet, und die Liste hat andere Nummern für: %1</translation>
    </message>
</context>
<context>
    <name>Colors</name>
    <message>
        <source>black</source>
        <translation>schwarz</translation>
    </message>
    <message>
        <source>white</source>
        <translation>weiß</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rot</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>türkis</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>violett</translation>
    </message>
    <message>
        <source>green</source>
        <translation>grün</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blau</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>gelb</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>braun</translation>
    </message>
    <message>
        <source>light red</source>
        <translation>hellrot</translation>
    </message>
    <message>
        <source>dark gray</source>
        <translation>dunkelgrau</translation>
    </message>
    <message>
        <source>gray</source>
        <translation>grau</translation>
    </message>
    <message>
        <source>light green</source>
        <translation>hellgrün</translation>
    </message>
    <message>
        <source>light blue</source>
        <translation>hellblau</translation>
    </message>
    <message>
        <source>light gray</source>
        <translation>hellgrau</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Choose at least one program and one level.</source>
        <translation>Wähle mindestens ein Programm und ein Level.</translation>
    </message>
    <message>
        <source>That makes %L1 runs. One comparison can have %L2.</source>
        <translation>Das ergibt %L1 Läufe. Ein Vergleich darf höchstens %L2 haben.</translation>
    </message>
    <message>
        <source>%1 is not a Maze program.</source>
        <translation>%1 ist kein Maze-Programm.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
</context>
<context>
    <name>Convert</name>
    <message>
        <source>%1 must end in .bas, .prg, .d64 or .html, to say what to convert to.</source>
        <translation>%1 muss auf .bas, .prg, .d64 oder .html enden, damit das Zielformat klar ist.</translation>
    </message>
    <message>
        <source>A Maze program can be converted only to .html.</source>
        <translation>Ein Maze-Programm lässt sich nur in .html umwandeln.</translation>
    </message>
    <message>
        <source>--name is for a program on a .d64 disk.</source>
        <translation>--name gilt für ein Programm auf einer .d64-Diskette.</translation>
    </message>
    <message>
        <source>--theme is for an .html handout.</source>
        <translation>--theme gilt für ein .html-Arbeitsblatt.</translation>
    </message>
    <message>
        <source>%1 has no programs on it.</source>
        <translation>Auf %1 sind keine Programme.</translation>
    </message>
    <message>
        <source>%1 has no program of that name. It has %2.</source>
        <translation>Auf %1 ist kein Programm mit diesem Namen. Es gibt dort %2.</translation>
    </message>
    <message>
        <source>%1 has the programs %2. This is the first; --name chooses another.</source>
        <translation>Auf %1 sind die Programme %2. Dies ist das erste; mit --name wählst du ein anderes.</translation>
    </message>
    <message>
        <source>%1 is empty: it holds no program.</source>
        <translation>%1 ist leer und enthält kein Programm.</translation>
    </message>
    <message>
        <source>There is no room for the program on %1.</source>
        <translation>Auf %1 ist kein Platz für das Programm.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be written on %2: the drive reports error %3.</source>
        <translation>„%1“ lässt sich nicht auf %2 schreiben: Das Laufwerk meldet Fehler %3.</translation>
    </message>
    <message>
        <source>%1 has a data file called &quot;%2&quot;, which was not replaced.</source>
        <translation>Auf %1 gibt es eine Datendatei namens „%2“. Sie wurde nicht ersetzt.</translation>
    </message>
    <message>
        <source>On a disk this program&apos;s name becomes &quot;%2&quot;, and %1 has another program of that name. Choose a name with --name, or give that one to replace it.</source>
        <translation>Auf einer Diskette heißt dieses Programm „%2“, und auf %1 gibt es ein anderes Programm mit diesem Namen. Wähle mit --name einen Namen, oder gib genau diesen an, um es zu ersetzen.</translation>
    </message>
</context>
<context>
    <name>Copies</name>
    <message>
        <source>%1 (teacher)</source>
        <translation>%1 (Lehrkraft)</translation>
    </message>
</context>
<context>
    <name>CopyFolders</name>
    <message>
        <source>Teacher&apos;s copies</source>
        <translation>Fassungen der Lehrkraft</translation>
    </message>
    <message>
        <source>For students</source>
        <translation>Für die Klasse</translation>
    </message>
    <message>
        <source>That folder has a file for students, %1. If they can open the folder, they can read your solution and the hidden cases there.</source>
        <translation>In diesem Ordner liegt eine Datei für die Klasse, %1. Wer den Ordner öffnen kann, kann dort deine Lösung und die versteckten Fälle lesen.</translation>
    </message>
    <message>
        <source>That folder has a teacher&apos;s copy, %1. If you give students the folder, they can read its solution and its hidden cases.</source>
        <translation>In diesem Ordner liegt eine Fassung der Lehrkraft, %1. Gibst du der Klasse den Ordner, kann sie deren Lösung und versteckte Fälle lesen.</translation>
    </message>
    <message>
        <source>Choose Another Folder</source>
        <translation>Anderen Ordner wählen</translation>
    </message>
    <message>
        <source>Save There Anyway</source>
        <translation>Trotzdem dort speichern</translation>
    </message>
</context>
<context>
    <name>Defeat</name>
    <message>
        <source>It solves the only such maze of %1, and every smaller one.</source>
        <translation>Es löst das einzige solche Labyrinth von %1 und jedes kleinere.</translation>
    </message>
    <message>
        <source>It solves all %1 perfect mazes of %2, and every smaller one.</source>
        <translation>Es löst alle %1 perfekten Labyrinthe von %2 und jedes kleinere.</translation>
    </message>
    <message>
        <source>It solves all %1 looped mazes of %2, and every smaller one.</source>
        <translation>Es löst alle %1 Labyrinthe mit Rundwegen von %2 und jedes kleinere.</translation>
    </message>
    <message>
        <source>It solves all %1 keyed mazes of %2, and every smaller one.</source>
        <translation>Es löst alle %1 Labyrinthe mit Schlüsseln von %2 und jedes kleinere.</translation>
    </message>
    <message numerus="yes">
        <source>It also solved %Ln random one(s) up to %1.</source>
        <translation>
            <numerusform>Es hat auch %Ln zufälliges bis %1 gelöst.</numerusform>
            <numerusform>Es hat auch %Ln zufällige bis %1 gelöst.</numerusform>
        </translation>
    </message>
    <message>
        <source>A maze with a door and a key needs at least three cells.</source>
        <translation>Ein Labyrinth mit Tür und Schlüssel braucht mindestens drei Felder.</translation>
    </message>
    <message>
        <source>The program is too slow to be tried on many mazes.</source>
        <translation>Das Programm ist zu langsam, um es in vielen Labyrinthen auszuprobieren.</translation>
    </message>
    <message>
        <source>No maze was found that beats it.</source>
        <translation>Es wurde kein Labyrinth gefunden, das es besiegt.</translation>
    </message>
    <message>
        <source>This perfect maze of %1 beats it.</source>
        <translation>Dieses perfekte Labyrinth von %1 besiegt es.</translation>
    </message>
    <message>
        <source>This looped maze of %1 beats it.</source>
        <translation>Dieses Labyrinth mit Rundwegen von %1 besiegt es.</translation>
    </message>
    <message>
        <source>This keyed maze of %1 beats it.</source>
        <translation>Dieses Labyrinth mit Schlüsseln von %1 besiegt es.</translation>
    </message>
    <message>
        <source>There may be a smaller one.</source>
        <translation>Vielleicht gibt es ein kleineres.</translation>
    </message>
    <message>
        <source>No smaller one did.</source>
        <translation>Kein kleineres hat das geschafft.</translation>
    </message>
    <message>
        <source>No smaller one does.</source>
        <translation>Kein kleineres schafft das.</translation>
    </message>
    <message>
        <source>The program uses chance, so mazes were tried with %1 run numbers or more.</source>
        <translation>Das Programm nutzt den Zufall, darum wurden die Labyrinthe mit %1 oder mehr Laufnummern ausprobiert.</translation>
    </message>
    <message>
        <source>It fails with run number %1.</source>
        <translation>Es scheitert mit Laufnummer %1.</translation>
    </message>
    <message>
        <source>The program fails in line %1 of %2: %3</source>
        <translation>Das Programm scheitert in Zeile %1 von %2: %3</translation>
    </message>
    <message>
        <source>From move %1 on, the walker only bumps into a wall or a locked door.</source>
        <translation>Ab Zug %1 stößt der Wanderer nur noch gegen eine Wand oder eine verschlossene Tür.</translation>
    </message>
    <message>
        <source>From move %1 on, the walker goes round the same cells forever.</source>
        <translation>Ab Zug %1 läuft der Wanderer für immer durch dieselben Felder.</translation>
    </message>
    <message>
        <source>From move %1 on, the walker finds no new cell. After %L2 moves it is still not out.</source>
        <translation>Ab Zug %1 findet der Wanderer kein neues Feld. Nach %L2 Zügen ist er noch nicht draußen.</translation>
    </message>
    <message>
        <source>The program takes too long to decide its moves.</source>
        <translation>Das Programm braucht zu lange, um seine Züge zu wählen.</translation>
    </message>
    <message>
        <source>All of them start top left.</source>
        <translation>Alle beginnen oben links.</translation>
    </message>
</context>
<context>
    <name>DefeatCommand</name>
    <message>
        <source>A Maze program</source>
        <translation>Ein Maze-Programm</translation>
    </message>
    <message>
        <source>perfect, looped, keyed, or all in turn (default: perfect)</source>
        <translation>perfect, looped, keyed, oder all für alle nacheinander (Standard: perfect)</translation>
    </message>
    <message>
        <source>Try no larger mazes, and search more thoroughly (default: 12x12)</source>
        <translation>Keine größeren Labyrinthe ausprobieren und gründlicher suchen (Standard: 12x12)</translation>
    </message>
    <message>
        <source>Save the maze that beats it as a .level file</source>
        <translation>Das Labyrinth, das es besiegt, als .level-Datei speichern</translation>
    </message>
    <message>
        <source>%1 is not a Maze program.</source>
        <translation>%1 ist kein Maze-Programm.</translation>
    </message>
    <message>
        <source>There is no kind “%1”. The kinds are: %2.</source>
        <translation>Die Art „%1“ gibt es nicht. Die Arten sind: %2.</translation>
    </message>
    <message>
        <source>--up-to needs a size such as 4x4, from two cells to %1 each way, and not &quot;%2&quot;.</source>
        <translation>--up-to braucht eine Größe wie 4x4, von zwei Feldern bis %1 in jeder Richtung, und nicht „%2“.</translation>
    </message>
    <message>
        <source>Look for the smallest maze that a Maze program fails</source>
        <translation>Das kleinste Labyrinth suchen, an dem ein Maze-Programm scheitert</translation>
    </message>
</context>
<context>
    <name>Disk</name>
    <message>
        <source>The file &quot;%1&quot; cannot be read: the disk is damaged at track %2, sector %3.</source>
        <translation>Die Datei „%1“ lässt sich nicht lesen: Die Diskette ist in Spur %2, Sektor %3 beschädigt.</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Neu: %1</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Geändert: %1</translation>
    </message>
    <message>
        <source>Deleted: %1</source>
        <translation>Gelöscht: %1</translation>
    </message>
    <message>
        <source>Changed: parts of the disk outside its files</source>
        <translation>Geändert: Teile der Diskette außerhalb ihrer Dateien</translation>
    </message>
    <message numerus="yes">
        <source>%1 is not a .d64 disk image, or a part of it is missing. It has %Ln byte(s), and most images have 174,848.</source>
        <translation>
            <numerusform>%1 ist kein .d64-Diskettenabbild, oder ein Teil davon fehlt. Die Datei hat %Ln Byte, die meisten Abbilder haben 174.848.</numerusform>
            <numerusform>%1 ist kein .d64-Diskettenabbild, oder ein Teil davon fehlt. Die Datei hat %Ln Byte, die meisten Abbilder haben 174.848.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DiskSource</name>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>Der Ordner %1 lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>It is a link to another file.</source>
        <translation>Das ist eine Verknüpfung mit einer anderen Datei.</translation>
    </message>
    <message>
        <source>%1 is not on the disk. %2</source>
        <translation>%1 ist nicht auf der Diskette. %2</translation>
    </message>
    <message>
        <source>Its name has a character that a C64 does not have.</source>
        <translation>Im Namen steht ein Zeichen, das ein C64 nicht hat.</translation>
    </message>
    <message numerus="yes">
        <source>A disk holds no more than %n file(s).</source>
        <translation>
            <numerusform>Auf eine Diskette passt höchstens %n Datei.</numerusform>
            <numerusform>Auf eine Diskette passen höchstens %n Dateien.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another file is already called &quot;%1&quot; there.</source>
        <translation>Dort heißt schon eine andere Datei „%1“.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Die Diskette ist voll.</translation>
    </message>
    <message>
        <source>%1 has been changed by another program since it was put in the drive, so it was not replaced.</source>
        <translation>%1 wurde seit dem Einlegen von einem anderen Programm geändert und deshalb nicht ersetzt.</translation>
    </message>
    <message>
        <source>Nothing was saved, because %1 is not the file that the drive read. Move it away first.</source>
        <translation>Nichts wurde gespeichert, denn %1 ist nicht die Datei, die das Laufwerk gelesen hat. Verschiebe sie zuerst.</translation>
    </message>
    <message>
        <source>%1 cannot be deleted: %2</source>
        <translation>%1 lässt sich nicht löschen: %2</translation>
    </message>
    <message>
        <source>Its first byte is not the length of a record.</source>
        <translation>Ihr erstes Byte ist keine Datensatzlänge.</translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message>
        <source>The program has ended.</source>
        <translation>Das Programm ist zu Ende.</translation>
    </message>
</context>
<context>
    <name>ErrorExplanation</name>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>%1, but got %2.</source>
        <translation>%1, aber der Wert ist %2.</translation>
    </message>
    <message>
        <source>%1, but %2 is %3.</source>
        <translation>%1, aber %2 ist %3.</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>%1 braucht %2</translation>
    </message>
    <message>
        <source>0 to 255</source>
        <translation>eine Zahl von 0 bis 255</translation>
    </message>
    <message>
        <source>an address from 0 to 65535</source>
        <translation>eine Adresse von 0 bis 65535</translation>
    </message>
    <message>
        <source>−32768 to 32767</source>
        <translation>eine Zahl von −32768 bis 32767</translation>
    </message>
    <message>
        <source>0 or more</source>
        <translation>eine Zahl ab 0</translation>
    </message>
    <message>
        <source>more than 0</source>
        <translation>eine Zahl über 0</translation>
    </message>
    <message>
        <source>An array&apos;s index cannot be below 0</source>
        <translation>Der Index eines Arrays darf nicht kleiner als 0 sein</translation>
    </message>
    <message>
        <source>A number below 0 can only be raised to a whole power.</source>
        <translation>Bei einer Zahl unter 0 muss die Hochzahl eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>MID$ counts characters from 1</source>
        <translation>MID$ zählt die Zeichen ab 1</translation>
    </message>
    <message>
        <source>ASC needs a character, but the string is empty. After GET, check for &quot;&quot; first.</source>
        <translation>ASC braucht ein Zeichen, aber der String ist leer. Prüfe nach GET zuerst auf &quot;&quot;.</translation>
    </message>
    <message>
        <source>TI$ needs six digits, such as &quot;093000&quot; for half past nine.</source>
        <translation>TI$ braucht sechs Ziffern, zum Beispiel &quot;093000&quot; für halb zehn.</translation>
    </message>
    <message>
        <source>USR needs the address of its machine code in 785 and 786.</source>
        <translation>USR braucht die Adresse seines Maschinencodes in 785 und 786.</translation>
    </message>
    <message>
        <source>This array&apos;s index goes from 0 to %1</source>
        <translation>Der Index dieses Arrays geht von 0 bis %1</translation>
    </message>
    <message>
        <source>This array was made with a different number of indexes: %1.</source>
        <translation>Dieses Array wurde mit einer anderen Anzahl von Indizes angelegt: %1.</translation>
    </message>
    <message>
        <source>Too many GOSUBs, FOR loops or brackets are open at once. Does every GOSUB reach a RETURN?</source>
        <translation>Zu viele GOSUBs, FOR-Schleifen oder Klammern sind gleichzeitig offen. Kommt jedes GOSUB zu einem RETURN?</translation>
    </message>
    <message>
        <source>READ wanted a number, but this DATA item is not one.</source>
        <translation>READ wollte eine Zahl, aber dieser DATA-Wert ist keine.</translation>
    </message>
    <message>
        <source>The C64 cannot read this. Check the spelling, the brackets and the commas.</source>
        <translation>Das kann der C64 nicht lesen. Prüfe die Schreibweise, die Klammern und die Kommas.</translation>
    </message>
    <message>
        <source>A string stands where a number belongs, or the other way around.</source>
        <translation>Hier steht ein String, wo eine Zahl hingehört, oder umgekehrt.</translation>
    </message>
    <message>
        <source>There is no line with that number.</source>
        <translation>Es gibt keine Zeile mit dieser Nummer.</translation>
    </message>
    <message>
        <source>The run came to RETURN without a GOSUB. Is an END missing before the subroutine?</source>
        <translation>Der Lauf ist ohne GOSUB bei RETURN angekommen. Fehlt vor dem Unterprogramm ein END?</translation>
    </message>
    <message>
        <source>A number is too large or too small for this</source>
        <translation>Eine Zahl ist hierfür zu groß oder zu klein</translation>
    </message>
    <message>
        <source>The result is too large. A C64&apos;s numbers end at about 1.7E+38.</source>
        <translation>Das Ergebnis ist zu groß. Die Zahlen eines C64 enden bei etwa 1.7E+38.</translation>
    </message>
    <message>
        <source>The program, its variables and its strings do not fit in memory.</source>
        <translation>Das Programm, seine Variablen und seine Strings passen nicht in den Speicher.</translation>
    </message>
    <message>
        <source>The array has no such element.</source>
        <translation>Dieses Element gibt es im Array nicht.</translation>
    </message>
    <message>
        <source>This array exists already. DIM it only once, and before it is first used.</source>
        <translation>Dieses Array gibt es schon. Lege es nur einmal mit DIM an, und zwar bevor du es benutzt.</translation>
    </message>
    <message>
        <source>Nothing can be divided by 0.</source>
        <translation>Durch 0 kann man nicht teilen.</translation>
    </message>
    <message>
        <source>INPUT, GET and DEF work only in a line of a program.</source>
        <translation>INPUT, GET und DEF funktionieren nur in einer Programmzeile.</translation>
    </message>
    <message>
        <source>A string can hold at most 255 characters.</source>
        <translation>Ein String darf höchstens 255 Zeichen haben.</translation>
    </message>
    <message>
        <source>Too many strings are being worked on at once. Do it in two steps.</source>
        <translation>Zu viele Strings werden gleichzeitig bearbeitet. Mach es in zwei Schritten.</translation>
    </message>
    <message>
        <source>CONT works only after STOP or END, and only if nothing was changed.</source>
        <translation>CONT funktioniert nur nach STOP oder END, und nur wenn nichts geändert wurde.</translation>
    </message>
    <message>
        <source>The run has not come to a DEF for this function yet.</source>
        <translation>Der Lauf ist noch an keinem DEF für diese Funktion vorbeigekommen.</translation>
    </message>
    <message>
        <source>At most ten files can be open at once.</source>
        <translation>Höchstens zehn Dateien dürfen gleichzeitig offen sein.</translation>
    </message>
    <message>
        <source>A file with this number is open already.</source>
        <translation>Eine Datei mit dieser Nummer ist schon offen.</translation>
    </message>
    <message>
        <source>No file with this number is open.</source>
        <translation>Keine Datei mit dieser Nummer ist offen.</translation>
    </message>
    <message>
        <source>The disk has no file of this name.</source>
        <translation>Auf der Diskette ist keine Datei mit diesem Namen.</translation>
    </message>
    <message>
        <source>Only drive 8 exists here, and only once you have chosen a disk for it.</source>
        <translation>Hier gibt es nur Laufwerk 8, und auch das erst, wenn du eine Diskette dafür gewählt hast.</translation>
    </message>
    <message>
        <source>This file cannot be read from.</source>
        <translation>Aus dieser Datei kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>This file cannot be written to.</source>
        <translation>In diese Datei kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>The disk drive needs a file name.</source>
        <translation>Das Diskettenlaufwerk braucht einen Dateinamen.</translation>
    </message>
    <message>
        <source>This device cannot load or save. The disk drive is number 8.</source>
        <translation>Dieses Gerät kann nicht laden oder speichern. Das Diskettenlaufwerk hat die Nummer 8.</translation>
    </message>
    <message>
        <source>A number was wanted, but the file holds something else.</source>
        <translation>Erwartet war eine Zahl, aber in der Datei steht etwas anderes.</translation>
    </message>
    <message>
        <source>The file differs from the program in memory.</source>
        <translation>Die Datei unterscheidet sich vom Programm im Speicher.</translation>
    </message>
    <message>
        <source>The file could not be read.</source>
        <translation>Die Datei konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>This needs %1</source>
        <translation>Hier braucht der C64 %1</translation>
    </message>
    <message>
        <source>Nothing can be divided by 0, and %1 is 0 here.</source>
        <translation>Durch 0 kann man nicht teilen, und %1 ist hier 0.</translation>
    </message>
    <message>
        <source>No FOR loop is open for this NEXT. Does it have the same variable as its FOR?</source>
        <translation>Für dieses NEXT ist keine FOR-Schleife offen. Hat es dieselbe Variable wie sein FOR?</translation>
    </message>
    <message>
        <source>READ wants more items than the DATA lines have. Is an item missing there, or a comma?</source>
        <translation>READ will mehr Werte, als die DATA-Zeilen haben. Fehlt dort ein Wert oder ein Komma?</translation>
    </message>
</context>
<context>
    <name>EveryMazeButton</name>
    <message>
        <source>Add Every Maze</source>
        <translation>Alle Labyrinthe</translation>
    </message>
    <message>
        <source>The walker must solve all mazes of one kind, up to a size.</source>
        <translation>Der Wanderer muss alle Labyrinthe einer Art bis zu einer Größe lösen.</translation>
    </message>
    <message>
        <source>Perfect, up to %1×%2</source>
        <translation>Perfekte, bis %1×%2</translation>
    </message>
    <message>
        <source>With loops and the exit anywhere, up to %1×%2</source>
        <translation>Mit Rundwegen und dem Ausgang irgendwo, bis %1×%2</translation>
    </message>
    <message>
        <source>With keys and doors, up to %1×%2</source>
        <translation>Mit Schlüsseln und Türen, bis %1×%2</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Endless Maze</source>
        <translation>Endloses Labyrinth</translation>
    </message>
    <message>
        <source>Leaning Maze</source>
        <translation>Schiefes Labyrinth</translation>
    </message>
    <message>
        <source>Rainbow Maze</source>
        <translation>Regenbogen-Labyrinth</translation>
    </message>
    <message>
        <source>Mirror Maze</source>
        <translation>Spiegel-Labyrinth</translation>
    </message>
    <message>
        <source>Pipe Maze</source>
        <translation>Röhren-Labyrinth</translation>
    </message>
    <message>
        <source>Bouncing Walker</source>
        <translation>Abprallender Wanderer</translation>
    </message>
    <message>
        <source>Steered Walker</source>
        <translation>Gesteuerter Wanderer</translation>
    </message>
    <message>
        <source>Ghost Sprite</source>
        <translation>Gespenst als Sprite</translation>
    </message>
    <message>
        <source>Little Tune</source>
        <translation>Kleine Melodie</translation>
    </message>
    <message>
        <source>Random Walker</source>
        <translation>Zufallswanderer</translation>
    </message>
    <message>
        <source>Wall Follower</source>
        <translation>An der Wand entlang</translation>
    </message>
    <message>
        <source>Depth First</source>
        <translation>Tiefensuche</translation>
    </message>
    <message>
        <source>Key Fetcher</source>
        <translation>Schlüsselholer</translation>
    </message>
    <message>
        <source>Team of Modules</source>
        <translation>Ein Team aus Modulen</translation>
    </message>
    <message>
        <source>Catch the Hearts</source>
        <translation>Fang die Herzen</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>Export &amp;GIF…</source>
        <translation>Als &amp;GIF…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Save the run so far as an animation</source>
        <translation>Den bisherigen Lauf als Animation speichern</translation>
    </message>
    <message>
        <source>Save Screen as P&amp;NG…</source>
        <translation>Bildschirm als P&amp;NG speichern…</translation>
    </message>
    <message>
        <source>Copy Screen as Te&amp;xt</source>
        <translation>Bildschirm als Te&amp;xt kopieren</translation>
    </message>
    <message>
        <source>A GIF is still being made. Quit without it?</source>
        <translation>Ein GIF ist noch nicht fertig. Trotzdem beenden?</translation>
    </message>
    <message>
        <source>There is nothing to export yet. Run a program first, and then export its run.</source>
        <translation>Es gibt noch nichts zu exportieren. Starte zuerst ein Programm und exportiere dann seinen Lauf.</translation>
    </message>
    <message>
        <source>Making %1</source>
        <translation>%1 wird erstellt</translation>
    </message>
    <message>
        <source>Save Screen</source>
        <translation>Bildschirm speichern</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG-Bilder</translation>
    </message>
    <message>
        <source>The screen&apos;s text is copied.</source>
        <translation>Der Text des Bildschirms ist kopiert.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 ist gespeichert.</translation>
    </message>
    <message>
        <source>screen</source>
        <translation>bildschirm</translation>
    </message>
    <message>
        <source>The screen is empty. Run a program first.</source>
        <translation>Der Bildschirm ist leer. Starte zuerst ein Programm.</translation>
    </message>
</context>
<context>
    <name>FailedRun</name>
    <message>
        <source>It goes wrong at the marked statement. Press Step to see it happen.</source>
        <translation>Bei der markierten Anweisung geht es schief. Drücke „Schritt“, um es zu sehen.</translation>
    </message>
</context>
<context>
    <name>Feedback</name>
    <message>
        <source>Points: %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>Von deiner Lehrkraft</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Fall</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Was passiert ist</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Bestanden.</translation>
    </message>
    <message>
        <source>Not passed.</source>
        <translation>Nicht bestanden.</translation>
    </message>
    <message>
        <source>Hidden case %1</source>
        <translation>Versteckter Fall %1</translation>
    </message>
    <message>
        <source>The rest is too long to show.</source>
        <translation>Der Rest ist zu lang, um ihn zu zeigen.</translation>
    </message>
    <message>
        <source>Partly passed.</source>
        <translation>Teilweise bestanden.</translation>
    </message>
    <message>
        <source>Typed: %1</source>
        <translation>Getippt: %1</translation>
    </message>
    <message>
        <source>Predicted “%1”, which is not right.</source>
        <translation>Die Vorhersage „%1“ stimmt nicht.</translation>
    </message>
    <message numerus="yes">
        <source>The same happened in %n more maze(s).</source>
        <translation>
            <numerusform>Dasselbe geschah in %n weiteren Labyrinth.</numerusform>
            <numerusform>Dasselbe geschah in %n weiteren Labyrinthen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first maze in which it went wrong:</source>
        <translation>Das erste Labyrinth, in dem es schiefging:</translation>
    </message>
    <message>
        <source>Your teacher gave these points. They count instead of the %1 from the automatic tests below.</source>
        <translation>Diese Punkte hat deine Lehrkraft vergeben. Sie zählen statt der %1 aus den automatischen Tests unten.</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>Die Aufgabe</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>%1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>%1 is too large. The limit is %2 bytes.</source>
        <translation>%1 ist zu groß. Erlaubt sind %2 Bytes.</translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2</source>
        <translation>%1 lässt sich nicht speichern: %2</translation>
    </message>
    <message>
        <source>It may now be damaged. The new version is whole in %1.</source>
        <translation>Die Datei kann jetzt beschädigt sein. Die neue Fassung steht vollständig in %1.</translation>
    </message>
</context>
<context>
    <name>FixWording</name>
    <message>
        <source>“.” (point)</source>
        <translation>„.“ (Punkt)</translation>
    </message>
    <message>
        <source>“,” (comma)</source>
        <translation>„,“ (Komma)</translation>
    </message>
    <message>
        <source>“:” (colon)</source>
        <translation>„:“ (Doppelpunkt)</translation>
    </message>
    <message>
        <source>“;” (semicolon)</source>
        <translation>„;“ (Semikolon)</translation>
    </message>
</context>
<context>
    <name>GifCommand</name>
    <message>
        <source>The GIF to write</source>
        <translation>Das GIF, das geschrieben wird</translation>
    </message>
    <message>
        <source>The GIF&apos;s longest length</source>
        <translation>Die Höchstdauer des GIFs</translation>
    </message>
    <message>
        <source>Begin this many seconds into the run</source>
        <translation>So viele Sekunden nach dem Start des Laufs beginnen</translation>
    </message>
    <message>
        <source>1 is the true pace, 2 twice as fast</source>
        <translation>1 ist das Originaltempo, 2 doppelt so schnell</translation>
    </message>
    <message>
        <source>Make a frame for each step or move</source>
        <translation>Ein Bild für jeden Schritt oder Zug erzeugen</translation>
    </message>
    <message>
        <source>Steps or moves a second</source>
        <translation>Schritte oder Züge pro Sekunde</translation>
    </message>
    <message>
        <source>Show the last picture this many seconds longer</source>
        <translation>Das letzte Bild so viele Sekunden länger zeigen</translation>
    </message>
    <message>
        <source>Pixels for each of the C64&apos;s, from 1 to 8</source>
        <translation>Pixel für jedes Pixel des C64, von 1 bis 8</translation>
    </message>
    <message>
        <source>Keep only these characters</source>
        <translation>Nur diese Zeichen behalten</translation>
    </message>
    <message>
        <source>Leave out the border</source>
        <translation>Den Rahmen weglassen</translation>
    </message>
    <message>
        <source>Play once instead of looping</source>
        <translation>Einmal abspielen statt endlos</translation>
    </message>
    <message>
        <source>--from must be from 0 to %1 seconds.</source>
        <translation>--from muss zwischen 0 und %1 Sekunden liegen.</translation>
    </message>
    <message>
        <source>The run lasts only %1 seconds, so the GIF cannot begin at %2.</source>
        <translation>Der Lauf dauert nur %1 Sekunden, also kann das GIF nicht bei %2 beginnen.</translation>
    </message>
    <message>
        <source>Record a run as a GIF</source>
        <translation>Einen Lauf als GIF aufnehmen</translation>
    </message>
    <message>
        <source>A .bas, .prg, .d64 or .maze file</source>
        <translation>Eine .bas-, .prg-, .d64- oder .maze-Datei</translation>
    </message>
    <message>
        <source>Show the code, the variables and the walker with the screen</source>
        <translation>Code, Variablen und Wanderer mit dem Bildschirm zeigen</translation>
    </message>
</context>
<context>
    <name>GradeCommand</name>
    <message>
        <source>Check a class&apos;s submissions</source>
        <translation>Die Abgaben einer Klasse prüfen</translation>
    </message>
    <message>
        <source>The teacher&apos;s .assignment file</source>
        <translation>Die .assignment-Datei der Lehrkraft</translation>
    </message>
    <message>
        <source>A folder or ZIP file of submissions</source>
        <translation>Ein Ordner oder eine ZIP-Datei mit Abgaben</translation>
    </message>
    <message>
        <source>Save the table as .csv or .html; may be repeated</source>
        <translation>Die Tabelle als .csv oder .html speichern; mehrfach möglich</translation>
    </message>
    <message>
        <source>Changed marks and comments are taken from %1.</source>
        <translation>Geänderte Punkte und Kommentare stammen aus %1.</translation>
    </message>
    <message>
        <source>The students&apos; names, one on each line, or a platform&apos;s CSV file</source>
        <translation>Die Namen der Klasse, einer pro Zeile, oder die CSV-Datei einer Plattform</translation>
    </message>
    <message>
        <source>Save the marks in the form that Moodle or Canvas imports</source>
        <translation>Die Bewertungen so speichern, wie Moodle oder Canvas sie importiert</translation>
    </message>
    <message>
        <source>Save an HTML page for each student</source>
        <translation>Für jede Person eine HTML-Seite speichern</translation>
    </message>
    <message>
        <source>Let those pages tell what went wrong in hidden cases</source>
        <translation>Diese Seiten verraten, was in versteckten Fällen schiefging</translation>
    </message>
    <message>
        <source>Changed marks and comments (default: the .marks file beside the assignment)</source>
        <translation>Geänderte Punkte und Kommentare (Standard: die .marks-Datei neben der Aufgabe)</translation>
    </message>
    <message>
        <source>Instead of one assignment, check all lessons in a folder of workbooks</source>
        <translation>Statt einer Aufgabe alle Lektionen in einem Ordner mit Heften prüfen</translation>
    </message>
    <message>
        <source>%1 has points and comments on this work, which are not used. If you have renamed the assignment, rename that file too, or give it with --marks.</source>
        <translation>%1 enthält Punkte und Kommentare zu diesen Arbeiten, die nicht verwendet werden. Wenn du die Aufgabe umbenannt hast, benenne auch diese Datei um oder gib sie mit --marks an.</translation>
    </message>
</context>
<context>
    <name>GradeTable</name>
    <message>
        <source>Student</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Bemerkung</translation>
    </message>
    <message>
        <source>Grades are saved as .csv or .html, and %1 is neither.</source>
        <translation>Bewertungen werden als .csv oder .html gespeichert, und %1 ist keins von beiden.</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Kommentar</translation>
    </message>
    <message>
        <source>Points changed from</source>
        <translation>Punkte vor der Änderung</translation>
    </message>
</context>
<context>
    <name>Grader</name>
    <message>
        <source>It uses this keyword, or any “loop”</source>
        <translation>Es nutzt dieses Wort („loop“: Schleife)</translation>
    </message>
    <message>
        <source>There is no check “%1”. The checks are: %2.</source>
        <translation>Es gibt keine Prüfung „%1“. Die Prüfungen sind: %2.</translation>
    </message>
    <message>
        <source>Write the text to look for.</source>
        <translation>Schreib den Text, der gesucht werden soll.</translation>
    </message>
    <message>
        <source>Only one number can be the last. Write both in one answer, such as “%1 %2”.</source>
        <translation>Nur eine Zahl kann die letzte sein. Schreibe beide in eine Antwort, etwa „%1 %2“.</translation>
    </message>
    <message>
        <source>One check wants “%1” printed, and another forbids it.</source>
        <translation>Eine Prüfung verlangt die Ausgabe „%1“, und eine andere verbietet sie.</translation>
    </message>
    <message>
        <source>A case cannot stop at a line of a %1 program.</source>
        <translation>Ein Fall kann nicht an einer Zeile eines %1-Programms anhalten.</translation>
    </message>
</context>
<context>
    <name>Grading</name>
    <message>
        <source>Handed in for “%1”.</source>
        <translation>Abgegeben für „%1“.</translation>
    </message>
    <message>
        <source>This assignment has no solution and no hidden case. Is it the students&apos; copy, instead of yours?</source>
        <translation>Diese Aufgabe hat keine Lösung und keinen versteckten Fall. Ist es die Fassung für die Klasse statt deiner?</translation>
    </message>
    <message>
        <source>This assignment has no cases to grade by.</source>
        <translation>Diese Aufgabe hat keine Fälle, nach denen bewertet werden kann.</translation>
    </message>
    <message>
        <source>The best of %1 programs counts: %2.</source>
        <translation>Das beste von %1 Programmen zählt: %2.</translation>
    </message>
    <message>
        <source>Your own solution fails case %1, so these marks may be unfair. %2</source>
        <translation>Deine eigene Lösung besteht Fall %1 nicht, daher sind diese Bewertungen vielleicht unfair. %2</translation>
    </message>
    <message>
        <source>This is the starter program, unchanged.</source>
        <translation>Das ist das unveränderte Startprogramm.</translation>
    </message>
    <message>
        <source>The same program as: %1.</source>
        <translation>Dasselbe Programm wie: %1.</translation>
    </message>
    <message>
        <source>Your earlier points and comments are set aside.</source>
        <translation>Deine früheren Punkte und Kommentare sind zurückgestellt.</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Frage %1</translation>
    </message>
    <message>
        <source>Question %1 cannot be marked, so its points are given away. Try it in your own copy of the assignment.</source>
        <translation>Frage %1 lässt sich nicht bewerten, daher werden ihre Punkte verschenkt. Probiere sie in deiner eigenen Fassung der Aufgabe aus.</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>Fall %1</translation>
    </message>
    <message>
        <source>Q%1</source>
        <extracomment>Short for &quot;Question %1&quot;.</extracomment>
        <translation>F%1</translation>
    </message>
    <message>
        <source>A plain program file cannot hold answers, so these students get no points for the questions: %1. Ask for their workbooks, or the files that Hand In makes.</source>
        <translation>Eine bloße Programmdatei kann keine Antworten enthalten, daher gibt es hier keine Punkte für die Fragen: %1. Bitte um die Hefte oder um die Dateien, die „Abgeben“ erstellt.</translation>
    </message>
    <message>
        <source>Is “%1” the right assignment? The work was handed in for: %2.</source>
        <translation>Ist „%1“ die richtige Aufgabe? Die Arbeiten wurden abgegeben für: %2.</translation>
    </message>
    <message>
        <source>Nobody gets a point. Is “%1” the right assignment?</source>
        <translation>Niemand bekommt einen Punkt. Ist „%1“ die richtige Aufgabe?</translation>
    </message>
</context>
<context>
    <name>Halts</name>
    <message>
        <source>Tenprint&apos;s built-in firmware cannot do this. It works with your own ROM images.</source>
        <translation>Das kann Tenprints eingebaute Firmware nicht. Mit deinen eigenen ROM-Abbildern geht es.</translation>
    </message>
    <message>
        <source>The processor jammed at address %1.</source>
        <translation>Der Prozessor ist bei Adresse %1 hängen geblieben.</translation>
    </message>
    <message>
        <source>The byte there is no instruction. Check the address after SYS, and the DATA.</source>
        <translation>Das Byte dort ist kein Befehl. Prüfe die Adresse nach SYS und die DATA-Werte.</translation>
    </message>
    <message>
        <source>The program went to ROM address %1.</source>
        <translation>Das Programm ist zur ROM-Adresse %1 gesprungen.</translation>
    </message>
    <message>
        <source>The program changed the vector at %1.</source>
        <translation>Das Programm hat den Vektor bei %1 geändert.</translation>
    </message>
    <message>
        <source>A C64 would hang here for ever.</source>
        <translation>Ein C64 würde hier für immer hängen bleiben.</translation>
    </message>
    <message>
        <source>A POKE has probably damaged BASIC&apos;s own memory.</source>
        <translation>Wahrscheinlich hat ein POKE den eigenen Speicher von BASIC beschädigt.</translation>
    </message>
    <message>
        <source>The program changed the C64&apos;s own code at %1.</source>
        <translation>Das Programm hat den eigenen Code des C64 bei %1 verändert.</translation>
    </message>
    <message>
        <source>The program sent machine code for the disk drive to run.</source>
        <translation>Das Programm hat dem Diskettenlaufwerk Maschinencode zum Ausführen geschickt.</translation>
    </message>
    <message>
        <source>Tenprint&apos;s drive cannot run code, so fast loaders and copy protection do not work.</source>
        <translation>Das Laufwerk von Tenprint kann keinen Code ausführen, deshalb funktionieren Schnelllader und Kopierschutz nicht.</translation>
    </message>
    <message>
        <source>The program switched BASIC&apos;s ROM off.</source>
        <translation>Das Programm hat das ROM von BASIC abgeschaltet.</translation>
    </message>
    <message>
        <source>A C64 would crash here. Copy the ROMs to RAM before you change address 1.</source>
        <translation>Ein C64 würde hier abstürzen. Kopiere die ROMs ins RAM, bevor du Adresse 1 änderst.</translation>
    </message>
</context>
<context>
    <name>HandIn</name>
    <message>
        <source>Open the program that you want to hand in first.</source>
        <translation>Öffne zuerst das Programm, das du abgeben willst.</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Abgeben</translation>
    </message>
    <message>
        <source>Your teacher needs your name to know whose program this is.</source>
        <translation>Deine Lehrkraft braucht deinen Namen, um zu wissen, von wem das Programm ist.</translation>
    </message>
    <message>
        <source>Work to hand in</source>
        <translation>Abgabe</translation>
    </message>
    <message>
        <source>Give the file %1 to your teacher.</source>
        <translation>Gib die Datei %1 deiner Lehrkraft.</translation>
    </message>
    <message>
        <source>You are handing in %1. Your name:</source>
        <translation>Du gibst %1 ab. Dein Name:</translation>
    </message>
    <message numerus="yes">
        <source>You have not answered %n question(s) with points.</source>
        <translation>
            <numerusform>Du hast %n Frage mit Punkten nicht beantwortet.</numerusform>
            <numerusform>Du hast %n Fragen mit Punkten nicht beantwortet.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Special characters</source>
        <translation>Sonderzeichen</translation>
    </message>
    <message>
        <source>In the listing</source>
        <translation>Im Listing</translation>
    </message>
    <message>
        <source>Type in Tenprint</source>
        <translation>Eingabe in Tenprint</translation>
    </message>
    <message>
        <source>Keys on a C64</source>
        <translation>Tasten am C64</translation>
    </message>
    <message>
        <source>The program&apos;s screen</source>
        <translation>Der Bildschirm des Programms</translation>
    </message>
    <message>
        <source>Handouts need the program %1, which belongs in %2. Install Tenprint again to get it back.</source>
        <translation>Arbeitsblätter brauchen das Programm %1, das nach %2 gehört. Installiere Tenprint neu, dann ist es wieder da.</translation>
    </message>
    <message>
        <source>%1 could not color the program: %2</source>
        <translation>%1 konnte das Programm nicht einfärben: %2</translation>
    </message>
    <message>
        <source>There is no theme called “%1”. The themes are: %2.</source>
        <translation>Es gibt kein Design namens „%1“. Die Designs sind: %2.</translation>
    </message>
    <message>
        <source>The handout could not be printed.</source>
        <translation>Das Arbeitsblatt konnte nicht gedruckt werden.</translation>
    </message>
    <message>
        <source>%1, page %2 of %3</source>
        <translation>%1, Seite %2 von %3</translation>
    </message>
    <message>
        <source>The program is too long for a handout.</source>
        <translation>Das Programm ist zu lang für ein Arbeitsblatt.</translation>
    </message>
    <message>
        <source>Lines that only this preview leaves out: %L1</source>
        <translation>Zeilen, die nur in dieser Vorschau fehlen: %L1</translation>
    </message>
    <message>
        <source>The program is too long to print. You can save it as HTML.</source>
        <translation>Das Programm ist zu lang zum Drucken. Du kannst es als HTML speichern.</translation>
    </message>
</context>
<context>
    <name>Hardware</name>
    <message>
        <source>Step an &amp;Instruction</source>
        <translation>E&amp;inen Maschinenbefehl weiter</translation>
    </message>
    <message>
        <source>Machine Code</source>
        <translation>Maschinencode</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>&amp;Back an Instruction</source>
        <translation>Einen Maschinenbefehl &amp;zurück</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>Learn programming with mazes, in the BASIC of the Commodore 64 and in the Maze language.</source>
        <translation>Lerne mit Labyrinthen programmieren, im BASIC des Commodore 64 und in der Sprache Maze.</translation>
    </message>
    <message>
        <source>Tenprint is free software under the GNU General Public License, version 3, and comes with no warranty. It holds none of Commodore&apos;s code.</source>
        <translation>Tenprint ist freie Software unter der GNU General Public License, Version 3, und kommt ohne Gewährleistung. Es enthält keinen Code von Commodore.</translation>
    </message>
    <message>
        <source>It is built with Qt %1 and QScintilla.</source>
        <translation>Es ist mit Qt %1 und QScintilla gebaut.</translation>
    </message>
    <message>
        <source>About Tenprint</source>
        <translation>Über Tenprint</translation>
    </message>
    <message>
        <source>&amp;About Tenprint</source>
        <translation>Über &amp;Tenprint</translation>
    </message>
    <message>
        <source>Ma&amp;nual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>&amp;%1 Reference</source>
        <translation>&amp;%1-Referenz</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>From here on, this run does not go as it did when it was saved. Its later keys and changes are left out.</source>
        <translation>Ab hier verläuft dieser Lauf anders als beim Speichern. Seine späteren Tasten und Änderungen werden weggelassen.</translation>
    </message>
</context>
<context>
    <name>Ide</name>
    <message>
        <source>An IDE for teaching programming with mazes</source>
        <translation>Eine Entwicklungsumgebung zum Programmierenlernen mit Labyrinthen</translation>
    </message>
    <message>
        <source>The files to open.</source>
        <translation>Die Dateien, die geöffnet werden sollen.</translation>
    </message>
</context>
<context>
    <name>KeyWording</name>
    <message>
        <source>Space</source>
        <translation>Leertaste</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>Cursor runter</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>Cursor rechts</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>Cursor hoch</translation>
    </message>
    <message>
        <source>Cursor left</source>
        <translation>Cursor links</translation>
    </message>
    <message>
        <source>Joystick up</source>
        <translation>Joystick hoch</translation>
    </message>
    <message>
        <source>Joystick down</source>
        <translation>Joystick runter</translation>
    </message>
    <message>
        <source>Joystick left</source>
        <translation>Joystick links</translation>
    </message>
    <message>
        <source>Joystick right</source>
        <translation>Joystick rechts</translation>
    </message>
    <message>
        <source>Fire button</source>
        <translation>Feuerknopf</translation>
    </message>
</context>
<context>
    <name>Laboratory</name>
    <message>
        <source>This maze has %1 columns and %2 rows, but the C64&apos;s screen has only 40 and 25.</source>
        <translation>Dieses Labyrinth hat %1 Spalten und %2 Reihen, der Bildschirm des C64 aber nur 40 und 25.</translation>
    </message>
    <message>
        <source>%1 is a level of walls. The laboratory needs one made of / and \.</source>
        <translation>%1 ist ein Level aus Wänden. Das Labor braucht eines aus / und \.</translation>
    </message>
    <message>
        <source>A level holds nothing but diagonals, and this maze has other characters in it.</source>
        <translation>Ein Level enthält nur Diagonalen, aber in diesem Labyrinth sind noch andere Zeichen.</translation>
    </message>
    <message>
        <source>%1: the name must end in .level, .bas or .png.</source>
        <translation>%1: Der Name muss auf .level, .bas oder .png enden.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Lösungen</translation>
    </message>
    <message>
        <source>Shortest solution</source>
        <translation>Kürzeste Lösung</translation>
    </message>
    <message>
        <source>Longest solution</source>
        <translation>Längste Lösung</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Rundwege</translation>
    </message>
    <message>
        <source>Longest path</source>
        <translation>Längster Weg</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <translation>Spalte %1, Reihe %2</translation>
    </message>
    <message>
        <source>north %1</source>
        <translation>Nord %1</translation>
    </message>
    <message>
        <source>east %1</source>
        <translation>Ost %1</translation>
    </message>
    <message>
        <source>south %1</source>
        <translation>Süd %1</translation>
    </message>
    <message>
        <source>west %1</source>
        <translation>West %1</translation>
    </message>
    <message>
        <source>Loop of length %1 at %2</source>
        <translation>Rundweg der Länge %1 bei %2</translation>
    </message>
    <message>
        <source>Solution of length %1, from %2 to %3</source>
        <translation>Lösung der Länge %1, von %2 nach %3</translation>
    </message>
    <message>
        <source>Path of length %1, from %2 to %3</source>
        <translation>Weg der Länge %1, von %2 nach %3</translation>
    </message>
    <message>
        <source>Size: %1 × %2</source>
        <translation>Größe: %1 × %2</translation>
    </message>
    <message>
        <source>Paths: %1</source>
        <translation>Wege: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Other characters: %1</source>
        <translation>Andere Zeichen: %1</translation>
    </message>
    <message>
        <source>%1, in all the mazes tried</source>
        <translation>%1, in allen getesteten Labyrinthen</translation>
    </message>
    <message>
        <source>%1, in the mazes that have one</source>
        <translation>%1, in den Labyrinthen, die eine haben</translation>
    </message>
    <message>
        <source>Lengths of paths and loops</source>
        <translation>Längen der Wege und Rundwege</translation>
    </message>
    <message>
        <source>A maze has from 1 to %1 columns and rows.</source>
        <translation>Ein Labyrinth hat 1 bis %1 Spalten und Reihen.</translation>
    </message>
    <message>
        <source>The chance of / must be from 0 to 100 percent.</source>
        <translation>Die Chance für / muss zwischen 0 und 100 Prozent liegen.</translation>
    </message>
    <message>
        <source>A search can try from 1 to %L1 mazes.</source>
        <translation>Eine Suche kann 1 bis %L1 Labyrinthe testen.</translation>
    </message>
    <message>
        <source>%1: no number is at least %2 and at most %3.</source>
        <translation>%1: Keine Zahl ist mindestens %2 und höchstens %3.</translation>
    </message>
    <message>
        <source>Mazes tried: %L1. None of them fits.</source>
        <translation>Getestete Labyrinthe: %L1. Keines passt.</translation>
    </message>
    <message>
        <source>Mazes tried: %L1. The last one fits.</source>
        <translation>Getestete Labyrinthe: %L1. Das letzte passt.</translation>
    </message>
    <message>
        <source>Mazes tried: %L1. Mazes that fit: %L2. The best is number %L3.</source>
        <translation>Getestete Labyrinthe: %L1. Passende: %L2. Das beste ist Nummer %L3.</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The System&apos;s Language</source>
        <translation>Sprache des Systems</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (KI-Übersetzung)</translation>
    </message>
    <message>
        <source>The language will change when you start Tenprint again.</source>
        <translation>Die Sprache ändert sich, wenn du Tenprint neu startest.</translation>
    </message>
</context>
<context>
    <name>LessonList</name>
    <message>
        <source>Without a title</source>
        <translation>Ohne Titel</translation>
    </message>
    <message>
        <source>Your assignments</source>
        <translation>Deine Aufgaben</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>From your teacher</source>
        <translation>Von deiner Lehrkraft</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>Die Aufgabe</translation>
    </message>
    <message>
        <source>Finding bugs</source>
        <translation>Fehler finden</translation>
    </message>
    <message>
        <source>Bugs</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Variations on 10 PRINT</source>
        <translation>Variationen über 10 PRINT</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>A course is a folder of files from Save for Students, and %1 has none.</source>
        <translation>Ein Kurs ist ein Ordner mit Dateien aus „Für die Klasse speichern“, und %1 enthält keine.</translation>
    </message>
</context>
<context>
    <name>LevelScene</name>
    <message>
        <source>Solved!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>Locked!</source>
        <translation>Verschlossen!</translation>
    </message>
    <message>
        <source>Bump!</source>
        <translation>Rums!</translation>
    </message>
    <message>
        <source>Moves: %1   Bumps: %2</source>
        <translation>Züge: %1   Rempler: %2</translation>
    </message>
</context>
<context>
    <name>Marker</name>
    <message>
        <source>The program did not reach line %1 in time.</source>
        <translation>Das Programm hat Zeile %1 nicht rechtzeitig erreicht.</translation>
    </message>
    <message>
        <source>The program ended before it reached line %1.</source>
        <translation>Das Programm war zu Ende, bevor es Zeile %1 erreicht hat.</translation>
    </message>
    <message>
        <source>The program is not in the language that the task asks for.</source>
        <translation>Das Programm ist nicht in der Sprache geschrieben, die die Aufgabe verlangt.</translation>
    </message>
    <message>
        <source>The program has already ended.</source>
        <translation>Das Programm ist schon zu Ende.</translation>
    </message>
    <message>
        <source>The program waits in INPUT, and the keys of this case do not end with %1.</source>
        <translation>Das Programm wartet in INPUT, und die Tasten dieses Falls enden nicht mit %1.</translation>
    </message>
    <message>
        <source>That was in the maze “%1”.</source>
        <translation>Das war im Labyrinth „%1“.</translation>
    </message>
    <message>
        <source>That was with run number %1.</source>
        <translation>Das war mit der Laufnummer %1.</translation>
    </message>
    <message>
        <source>The task asks for a loop, but the program did not go round one.</source>
        <translation>Die Aufgabe verlangt eine Schleife, aber das Programm hat keine durchlaufen.</translation>
    </message>
    <message>
        <source>The task asks for %1, but the program did not run a line with it.</source>
        <translation>Die Aufgabe verlangt %1, aber das Programm hat keine Zeile damit ausgeführt.</translation>
    </message>
    <message numerus="yes">
        <source>The program was still running after %n second(s). For this task it has to end.</source>
        <translation>
            <numerusform>Das Programm lief nach %n Sekunde immer noch. Für diese Aufgabe muss es enden.</numerusform>
            <numerusform>Das Programm lief nach %n Sekunden immer noch. Für diese Aufgabe muss es enden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The program was still changing things after %n second(s). For this task it has to come to rest.</source>
        <translation>
            <numerusform>Das Programm änderte nach %n Sekunde immer noch etwas. Für diese Aufgabe muss es zur Ruhe kommen.</numerusform>
            <numerusform>Das Programm änderte nach %n Sekunden immer noch etwas. Für diese Aufgabe muss es zur Ruhe kommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The program cannot start, because of “%1”. %2</source>
        <translation>Das Programm kann wegen „%1“ nicht starten. %2</translation>
    </message>
    <message>
        <source>The program stopped to ask a question, but in this task nobody answers.</source>
        <translation>Das Programm hat angehalten, um etwas zu fragen, aber in dieser Aufgabe antwortet niemand.</translation>
    </message>
    <message>
        <source>The program asked one more question than this task has answers for.</source>
        <translation>Das Programm hat eine Frage mehr gestellt, als diese Aufgabe Antworten hat.</translation>
    </message>
    <message>
        <source>That was in a maze of %1 by %2 cells.</source>
        <translation>Das war in einem Labyrinth aus %1 mal %2 Zellen.</translation>
    </message>
    <message>
        <source>To try the program, Tenprint typed “%1” into it.</source>
        <translation>Zum Ausprobieren hat Tenprint „%1“ in das Programm getippt.</translation>
    </message>
    <message>
        <source>cursor up</source>
        <translation>Cursor nach oben</translation>
    </message>
    <message>
        <source>cursor down</source>
        <translation>Cursor nach unten</translation>
    </message>
    <message>
        <source>cursor left</source>
        <translation>Cursor nach links</translation>
    </message>
    <message>
        <source>cursor right</source>
        <translation>Cursor nach rechts</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1 (%2-mal)</translation>
    </message>
    <message>
        <source>To try the program, Tenprint pressed these keys: %1.</source>
        <translation>Zum Ausprobieren hat Tenprint diese Tasten gedrückt: %1.</translation>
    </message>
    <message>
        <source>That was in the maze “No. %1”, of %2 by %3 cells.</source>
        <translation>Das war im Labyrinth „Nr. %1“ aus %2 mal %3 Zellen.</translation>
    </message>
    <message>
        <source>The answer is right, but the program has to stop after it.</source>
        <translation>Die Antwort ist richtig, aber danach muss das Programm anhalten.</translation>
    </message>
    <message>
        <source>The task asks for %1 in a module, but no module ran a line with it.</source>
        <translation>Die Aufgabe verlangt %1 in einem Modul, aber kein Modul hat eine Zeile damit ausgeführt.</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>%1 needs a newer version of Tenprint.</source>
        <translation>%1 braucht eine neuere Version von Tenprint.</translation>
    </message>
    <message>
        <source>%1 is damaged, or holds no marks.</source>
        <translation>%1 ist beschädigt oder enthält keine Bewertungen.</translation>
    </message>
    <message>
        <source>Not in this work, but their marks and comments are kept: %1</source>
        <translation>Nicht unter diesen Abgaben, aber ihre Punkte und Kommentare bleiben erhalten: %1</translation>
    </message>
    <message>
        <source>The work or the assignment has changed since you marked: %1. Your earlier points and comments do not count until you keep them in “Grade a Class”.</source>
        <translation>Die Abgabe oder die Aufgabe hat sich seit deiner Bewertung geändert: %1. Deine früheren Punkte und Kommentare zählen erst, wenn du sie in „Klasse bewerten“ behältst.</translation>
    </message>
    <message>
        <source>The work or the assignment has changed since you marked: %1. Your earlier points and comments do not count until you select the student and keep them.</source>
        <translation>Die Abgabe oder die Aufgabe hat sich seit deiner Bewertung geändert: %1. Deine früheren Punkte und Kommentare zählen erst, wenn du den Namen auswählst und sie behältst.</translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>S&amp;hare</source>
        <translation>&amp;Weitergeben</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>T&amp;yping Help</source>
        <translation>Tipp&amp;hilfen</translation>
    </message>
    <message>
        <source>M&amp;ore Panels</source>
        <translation>&amp;Weitere Bereiche</translation>
    </message>
    <message>
        <source>&amp;Text Size</source>
        <translation>Schrift&amp;größe</translation>
    </message>
    <message>
        <source>Go &amp;Forward</source>
        <translation>&amp;Vorwärts</translation>
    </message>
    <message>
        <source>&amp;Go Back</source>
        <translation>&amp;Rückwärts</translation>
    </message>
    <message>
        <source>Run N&amp;umber</source>
        <translation>&amp;Laufnummer</translation>
    </message>
    <message>
        <source>For &amp;Teachers</source>
        <translation>Für &amp;Lehrkräfte</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>&amp;Maze</source>
        <translation>&amp;Labyrinth</translation>
    </message>
    <message>
        <source>&amp;Classroom</source>
        <translation>&amp;Unterricht</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>E&amp;xtras</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
</context>
<context>
    <name>MomentCommands</name>
    <message>
        <source>Save This Moment</source>
        <translation>Diesen Moment speichern</translation>
    </message>
    <message>
        <source>Saved moments</source>
        <translation>Gespeicherte Momente</translation>
    </message>
    <message>
        <source>Whoever opens %1 will be at this step, with the whole past behind it.</source>
        <translation>Wer %1 öffnet, landet bei diesem Schritt und hat die ganze Vergangenheit dabei.</translation>
    </message>
    <message>
        <source>%1 was saved from a run on a C64&apos;s own ROMs. Choose your ROM folder, then open it again.</source>
        <translation>%1 stammt aus einem Lauf mit den Original-ROMs eines C64. Wähle deinen ROM-Ordner und öffne die Datei dann noch einmal.</translation>
    </message>
    <message>
        <source>Save This &amp;Moment…</source>
        <translation>&amp;Diesen Moment speichern…</translation>
    </message>
    <message>
        <source>This is not quite the moment that was saved in %1. The run went differently, perhaps in another version of Tenprint or on other ROMs.</source>
        <translation>Das ist nicht ganz der Moment, der in %1 gespeichert wurde. Der Lauf verlief anders, vielleicht in einer anderen Version von Tenprint oder mit anderen ROMs.</translation>
    </message>
</context>
<context>
    <name>MomentFile</name>
    <message>
        <source>This run is too large to save. A moment holds up to %1 keys and changes, and up to %2 MB.</source>
        <translation>Dieser Lauf ist zu groß zum Speichern. Ein Moment fasst bis zu %1 Tasten und Änderungen und bis zu %2 MB.</translation>
    </message>
    <message>
        <source>%1 is damaged: its entry “%2” is missing or wrong.</source>
        <translation>%1 ist beschädigt: Der Eintrag „%2“ fehlt oder ist falsch.</translation>
    </message>
    <message>
        <source>%1 is not a saved moment, or a part of it is missing.</source>
        <translation>%1 ist kein gespeicherter Moment, oder ein Teil davon fehlt.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Tenprint. Update this one to open it.</source>
        <translation>%1 wurde mit einem neueren Tenprint gespeichert. Aktualisiere Tenprint, um die Datei zu öffnen.</translation>
    </message>
</context>
<context>
    <name>OutputChecks</name>
    <message>
        <source>The program printed %1, but the answer must be the last number, and that is %2.</source>
        <translation>Das Programm hat %1 ausgegeben, aber die Antwort muss die letzte Zahl sein, und die ist %2.</translation>
    </message>
    <message>
        <source>Its answer is</source>
        <translation>Seine Antwort ist</translation>
    </message>
    <message>
        <source>It prints this text</source>
        <translation>Es gibt diesen Text aus</translation>
    </message>
    <message>
        <source>It prints only this text</source>
        <translation>Es gibt nur diesen Text aus</translation>
    </message>
    <message>
        <source>It does not print this text</source>
        <translation>Es gibt diesen Text nicht aus</translation>
    </message>
    <message>
        <source>The program printed nothing. The right answer is “%1”.</source>
        <translation>Das Programm hat nichts ausgegeben. Die richtige Antwort ist „%1“.</translation>
    </message>
    <message>
        <source>The program printed nothing after the last reply. The right answer is “%1”.</source>
        <translation>Das Programm hat nach der letzten Eingabe nichts ausgegeben. Die richtige Antwort ist „%1“.</translation>
    </message>
    <message>
        <source>The last number that the program printed is %2. The right answer is %1.</source>
        <translation>Die letzte Zahl, die das Programm ausgegeben hat, ist %2. Die richtige Antwort ist %1.</translation>
    </message>
    <message>
        <source>The program printed “%2”. The right answer is “%1”.</source>
        <translation>Das Programm hat „%2“ ausgegeben. Die richtige Antwort ist „%1“.</translation>
    </message>
    <message>
        <source>The program printed both “%1” and “%2”. Only the first is right.</source>
        <translation>Das Programm hat „%1“ und „%2“ ausgegeben. Nur das Erste ist richtig.</translation>
    </message>
    <message>
        <source>The program printed nothing of its own. The task wants “%1”.</source>
        <translation>Das Programm hat selbst nichts ausgegeben. Die Aufgabe verlangt „%1“.</translation>
    </message>
    <message>
        <source>The program printed “%2”. The task wants just “%1”.</source>
        <translation>Das Programm hat „%2“ ausgegeben. Die Aufgabe verlangt nur „%1“.</translation>
    </message>
    <message>
        <source>The program printed “%1”, which is wrong here.</source>
        <translation>Das Programm hat „%1“ ausgegeben, und das ist hier falsch.</translation>
    </message>
    <message>
        <source>The program printed “%2”, but “%1” is missing.</source>
        <translation>Das Programm hat „%2“ ausgegeben, aber „%1“ fehlt.</translation>
    </message>
    <message>
        <source>Print the answer last: words may follow it, but no other numbers.</source>
        <translation>Gib die Antwort zuletzt aus: Danach dürfen Wörter kommen, aber keine anderen Zahlen.</translation>
    </message>
    <message>
        <source>Bumps are counted: the walker should look before it moves.</source>
        <translation>Das Anstoßen wird gezählt: Der Wanderer soll erst schauen und dann gehen.</translation>
    </message>
    <message>
        <source>The program printed “%2”. The right answer is “%1”, with no more numbers before, between or after.</source>
        <translation>Das Programm hat „%2“ ausgegeben. Die richtige Antwort ist „%1“, ohne weitere Zahlen davor, dazwischen oder danach.</translation>
    </message>
    <message>
        <source>Print the answer last: words may stand between and after its numbers, but no other numbers.</source>
        <translation>Gib die Antwort zuletzt aus: Zwischen und nach ihren Zahlen dürfen Wörter stehen, aber keine anderen Zahlen.</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>%1 holds no workbook.</source>
        <translation>%1 enthält kein Heft.</translation>
    </message>
    <message>
        <source>It began as the same workbook as that of %1.</source>
        <translation>Es war anfangs dasselbe Heft wie das von %1.</translation>
    </message>
    <message>
        <source>Another workbook has the same name.</source>
        <translation>Ein anderes Heft hat denselben Namen.</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>begonnen</translation>
    </message>
    <message>
        <source>only ticked</source>
        <translation>nur abgehakt</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>bestanden</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Bemerkung</translation>
    </message>
    <message>
        <source>Class Overview</source>
        <translation>Klassenübersicht</translation>
    </message>
    <message>
        <source>passed the harder task too</source>
        <translation>auch die schwerere Aufgabe bestanden</translation>
    </message>
</context>
<context>
    <name>ParserWords</name>
    <message>
        <source>Usage</source>
        <translation>Aufruf</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONEN</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>BEFEHL</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>PFLICHT</translation>
    </message>
    <message>
        <source>Only with</source>
        <translation>Nur mit</translation>
    </message>
    <message>
        <source>Not with</source>
        <translation>Nicht mit</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Diese Hilfe ausgeben</translation>
    </message>
    <message>
        <source>Print Tenprint&apos;s version</source>
        <translation>Die Version von Tenprint ausgeben</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>This was not expected: %1</source>
        <translation>Das wurde nicht erwartet: %1</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 braucht einen Wert.</translation>
    </message>
    <message>
        <source>%1 needs %2 values.</source>
        <translation>%1 braucht %2 Werte.</translation>
    </message>
    <message>
        <source>%1 can be given only once.</source>
        <translation>%1 darf nur einmal vorkommen.</translation>
    </message>
    <message>
        <source>%1: %2 is not from %3 to %4.</source>
        <translation>%1: %2 liegt nicht zwischen %3 und %4.</translation>
    </message>
    <message>
        <source>%1: “%2” is not one of these: %3</source>
        <translation>%1: „%2“ ist keines von diesen: %3</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”.</source>
        <translation>%1 kann nicht „%2“ sein.</translation>
    </message>
    <message>
        <source>%1 works only with %2.</source>
        <translation>%1 geht nur zusammen mit %2.</translation>
    </message>
    <message>
        <source>%1 cannot be used with %2.</source>
        <translation>%1 geht nicht zusammen mit %2.</translation>
    </message>
    <message>
        <source>--help lists the options.</source>
        <translation>--help zeigt die Optionen.</translation>
    </message>
</context>
<context>
    <name>PlatformImport</name>
    <message>
        <source>To upload marks, the class list must be Moodle&apos;s grading worksheet or Canvas&apos;s gradebook.</source>
        <translation>Zum Hochladen muss die Klassenliste die Bewertungstabelle von Moodle oder das Notenbuch von Canvas sein.</translation>
    </message>
    <message>
        <source>The file to upload has no mark for: %1</source>
        <translation>Die Datei zum Hochladen hat keine Bewertung für: %1</translation>
    </message>
    <message>
        <source>This worksheet has no maximum grade. In Moodle, give the assignment points, not a scale.</source>
        <translation>Diese Tabelle hat keine Bestwertung. Gib der Aufgabe in Moodle Punkte statt einer Skala.</translation>
    </message>
</context>
<context>
    <name>PowerOn</name>
    <message>
        <source>A BASIC run&apos;s number must be from 1 to 999999.</source>
        <translation>Eine BASIC-Laufnummer muss zwischen 1 und 999999 liegen.</translation>
    </message>
    <message>
        <source>The disk in drive 8</source>
        <translation>Die Diskette in Laufwerk 8</translation>
    </message>
</context>
<context>
    <name>Programs</name>
    <message>
        <source>A program can have at most %1 files.</source>
        <translation>Ein Programm darf höchstens %1 Dateien haben.</translation>
    </message>
    <message>
        <source>The program in this file is damaged, or in a language that this Tenprint does not have.</source>
        <translation>Das Programm in dieser Datei ist beschädigt oder in einer Sprache, die dieses Tenprint nicht kennt.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>None: the program stops</source>
        <translation>Keine: Das Programm hält an</translation>
    </message>
    <message>
        <source>The answer is too long to type.</source>
        <translation>Die Antwort ist zu lang zum Eintippen.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>Nowhere: it bumps</source>
        <translation>Nirgendwohin: Er stößt an</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Runter</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Up and left</source>
        <translation>Links hoch</translation>
    </message>
    <message>
        <source>Up and right</source>
        <translation>Rechts hoch</translation>
    </message>
    <message>
        <source>Down and left</source>
        <translation>Links runter</translation>
    </message>
    <message>
        <source>Down and right</source>
        <translation>Rechts runter</translation>
    </message>
    <message>
        <source>The way that the walker goes on that move cannot be told.</source>
        <translation>Die Richtung des Wanderers in diesem Zug lässt sich nicht feststellen.</translation>
    </message>
    <message>
        <source>“%1” has no value there: %2</source>
        <translation>„%1“ hat dort keinen Wert: %2</translation>
    </message>
    <message>
        <source>Type your answer first. A guess is fine.</source>
        <translation>Tippe zuerst deine Antwort ein. Raten ist erlaubt.</translation>
    </message>
    <message>
        <source>Type the number of a line.</source>
        <translation>Tippe die Nummer einer Zeile ein.</translation>
    </message>
    <message>
        <source>There is no line %1 that does anything.</source>
        <translation>Es gibt keine Zeile %1, die etwas tut.</translation>
    </message>
    <message>
        <source>Type a number.</source>
        <translation>Tippe eine Zahl ein.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>The question is about the starter, and there is none.</source>
        <translation>Die Frage bezieht sich auf die Vorgabe, aber es gibt keine.</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Antwort: %1</translation>
    </message>
    <message>
        <source>A wrong answer goes to: %1</source>
        <translation>Eine falsche Antwort führt zu: %1</translation>
    </message>
    <message>
        <source>With other run numbers: %1</source>
        <translation>Mit anderen Laufnummern: %1</translation>
    </message>
    <message>
        <source>Question %1 cannot be asked. %2</source>
        <translation>Frage %1 kann nicht gestellt werden. %2</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Frage %1</translation>
    </message>
    <message>
        <source>Predicted “%1”, which is right.</source>
        <translation>Die Vorhersage „%1“ stimmt.</translation>
    </message>
    <message>
        <source>Predicted “%1”, but “%2” is right.</source>
        <translation>Die Vorhersage war „%1“, aber „%2“ ist richtig.</translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation>Nicht beantwortet.</translation>
    </message>
    <message>
        <source>This question cannot be marked, so it costs no points.</source>
        <translation>Diese Frage lässt sich nicht bewerten und kostet daher keine Punkte.</translation>
    </message>
    <message>
        <source>The program does not run.</source>
        <translation>Das Programm läuft nicht.</translation>
    </message>
    <message>
        <source>The program does not end, so the question needs a line or a move.</source>
        <translation>Das Programm endet nicht, daher braucht die Frage eine Zeile oder einen Zug.</translation>
    </message>
    <message>
        <source>The program waits for more keys than the question gives it.</source>
        <translation>Das Programm wartet auf mehr Tasten, als die Frage ihm gibt.</translation>
    </message>
    <message>
        <source>The program has no line %1 that does anything.</source>
        <translation>Das Programm hat keine Zeile %1, die etwas tut.</translation>
    </message>
    <message>
        <source>The run does not come to line %1.</source>
        <translation>Der Lauf kommt nicht zu Zeile %1.</translation>
    </message>
    <message>
        <source>Line %1 does not run %2 times.</source>
        <translation>Zeile %1 läuft nicht %2-mal.</translation>
    </message>
    <message>
        <source>Line %1 does not come to an end.</source>
        <translation>Zeile %1 kommt zu keinem Ende.</translation>
    </message>
    <message>
        <source>The walker does not make move %1.</source>
        <translation>Der Wanderer macht keinen Zug %1.</translation>
    </message>
    <message>
        <source>You type %1.</source>
        <translation>Du tippst %1.</translation>
    </message>
    <message>
        <source>Line %1 is about to run for the first time.</source>
        <translation>Zeile %1 läuft gleich zum ersten Mal.</translation>
    </message>
    <message>
        <source>Line %1 is about to run for the second time.</source>
        <translation>Zeile %1 läuft gleich zum zweiten Mal.</translation>
    </message>
    <message>
        <source>Line %1 is about to run for the third time.</source>
        <translation>Zeile %1 läuft gleich zum dritten Mal.</translation>
    </message>
    <message>
        <source>Line %1 has run %2 times, and is about to run again.</source>
        <translation>Zeile %1 ist %2-mal gelaufen und läuft gleich wieder.</translation>
    </message>
    <message>
        <source>Which line runs after it?</source>
        <translation>Welche Zeile läuft danach?</translation>
    </message>
    <message>
        <source>What is %1 after that line?</source>
        <translation>Welchen Wert hat %1 nach dieser Zeile?</translation>
    </message>
    <message>
        <source>What is %1 after move %2?</source>
        <translation>Welchen Wert hat %1 nach Zug %2?</translation>
    </message>
    <message>
        <source>What is %1 when the program has ended?</source>
        <translation>Welchen Wert hat %1, wenn das Programm zu Ende ist?</translation>
    </message>
    <message>
        <source>What does that line print?</source>
        <translation>Was gibt diese Zeile aus?</translation>
    </message>
    <message>
        <source>What is printed on the way to move %1?</source>
        <translation>Was wird auf dem Weg zu Zug %1 ausgegeben?</translation>
    </message>
    <message>
        <source>What does the program print?</source>
        <translation>Was gibt das Programm aus?</translation>
    </message>
    <message>
        <source>Where does the walker go next?</source>
        <translation>Wohin geht der Wanderer als Nächstes?</translation>
    </message>
    <message>
        <source>Where does the walker go on move %1?</source>
        <translation>Wohin geht der Wanderer in Zug %1?</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <extracomment>A variable and its value.</extracomment>
        <translation>%1 ist %2</translation>
    </message>
    <message>
        <source>Just before that line, %1.</source>
        <translation>Direkt vor dieser Zeile gilt: %1.</translation>
    </message>
    <message>
        <source>Before move %1, %2.</source>
        <translation>Vor Zug %1 gilt: %2.</translation>
    </message>
    <message>
        <source>At the start, %1.</source>
        <translation>Am Anfang gilt: %1.</translation>
    </message>
    <message>
        <source>The answer depends on chance, so students can only guess. Ask about one line, and put what decides it under Given.</source>
        <translation>Die Antwort hängt vom Zufall ab, also kann man nur raten. Frag nach einer Zeile und trag unter „Gegeben“ ein, was sie entscheidet.</translation>
    </message>
    <message>
        <source>The four numbers are for north, east, south and west: 1 is open, 0 is a wall.</source>
        <translation>Die vier Zahlen stehen für Norden, Osten, Süden und Westen: 1 ist offen, 0 ist eine Wand.</translation>
    </message>
    <message>
        <source>More than numbers is printed. Type the words too.</source>
        <translation>Es werden nicht nur Zahlen ausgegeben. Tippe auch die Wörter ein.</translation>
    </message>
    <message>
        <source>No answer came, since a plain program file cannot hold one.</source>
        <translation>Es kam keine Antwort, denn eine bloße Programmdatei kann keine enthalten.</translation>
    </message>
    <message>
        <source>Give all of it, with any words.</source>
        <translation>Gib alles an, auch Wörter.</translation>
    </message>
</context>
<context>
    <name>Recording</name>
    <message>
        <source>The GIF would be larger than %1 MB. Make it shorter, or its scale smaller.</source>
        <translation>Das GIF würde größer als %1 MB. Mach es kürzer oder wähle einen kleineren Maßstab.</translation>
    </message>
    <message>
        <source>No walker moves in this part of the run, so there is no frame for each move.</source>
        <translation>In diesem Teil des Laufs zieht kein Wanderer, also gibt es auch kein Bild pro Zug.</translation>
    </message>
    <message>
        <source>The speed must be from %1 to %2.</source>
        <translation>Das Tempo muss zwischen %1 und %2 liegen.</translation>
    </message>
    <message>
        <source>A GIF can show from %1 to %2 steps or moves a second.</source>
        <translation>Ein GIF kann %1 bis %2 Schritte oder Züge pro Sekunde zeigen.</translation>
    </message>
    <message>
        <source>A GIF can be from %1 to %2 seconds long.</source>
        <translation>Ein GIF kann %1 bis %2 Sekunden lang sein.</translation>
    </message>
    <message>
        <source>The pause at the end must fit into the GIF&apos;s length: from %1 to %2 seconds.</source>
        <translation>Die Pause am Ende muss in die Dauer des GIFs passen: %1 bis %2 Sekunden.</translation>
    </message>
    <message>
        <source>The scale must be from %1 to %2.</source>
        <translation>Der Maßstab muss zwischen %1 und %2 liegen.</translation>
    </message>
    <message>
        <source>The crop must hold at least one character, and lie inside the 40 columns and 25 rows.</source>
        <translation>Der Ausschnitt muss mindestens ein Zeichen enthalten und innerhalb der 40 Spalten und 25 Reihen liegen.</translation>
    </message>
    <message>
        <source>The GIF would have about %L1 MB, and the limit is %L2 MB. Cut it off after %L3 seconds, or make its scale smaller.</source>
        <translation>Das GIF hätte etwa %L1 MB, und die Grenze ist %L2 MB. Schneide es nach %L3 Sekunden ab oder wähle einen kleineren Maßstab.</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>0 means false, so the rest of the line is skipped.</source>
        <translation>0 heißt falsch, also wird der Rest der Zeile übersprungen.</translation>
    </message>
    <message>
        <source>Anything but 0 means true, so the rest of the line runs.</source>
        <translation>Alles außer 0 heißt wahr, also läuft der Rest der Zeile.</translation>
    </message>
    <message>
        <source>Anything but 0 means true, so the program goes to line %1.</source>
        <translation>Alles außer 0 heißt wahr, also springt das Programm zu Zeile %1.</translation>
    </message>
    <message>
        <source>The volume is 0, so the sound cannot be heard. POKE 54296,15 turns it up.</source>
        <translation>Die Lautstärke ist 0, also ist der Ton nicht zu hören. POKE 54296,15 dreht sie auf.</translation>
    </message>
    <message>
        <source>Sprite %1 has no shape yet. Address %2 says where its shape is: 13 stands for 832 to 894.</source>
        <translation>Sprite %1 hat noch keine Form. Adresse %2 sagt, wo seine Form liegt: 13 steht für 832 bis 894.</translation>
    </message>
    <message>
        <source>Sprite %1 cannot be seen yet, because its shape, at %2 to %3, is all zeros.</source>
        <translation>Sprite %1 ist noch nicht zu sehen, denn seine Form in %2 bis %3 besteht nur aus Nullen.</translation>
    </message>
</context>
<context>
    <name>RomFolder</name>
    <message>
        <source>%1 is not a folder. Choose the folder that holds the ROM images basic, kernal and chargen.</source>
        <translation>%1 ist kein Ordner. Wähle den Ordner mit den ROM-Abbildern basic, kernal und chargen.</translation>
    </message>
    <message>
        <source>The C64 does not start with the ROM images in %1. The basic or the kernal image is damaged, or is not the original.</source>
        <translation>Mit den ROM-Abbildern in %1 startet der C64 nicht. Das Abbild basic oder kernal ist beschädigt oder nicht das Original.</translation>
    </message>
    <message>
        <source>%1 has no file named %2. A ROM folder needs the three images basic, kernal and chargen.</source>
        <translation>In %1 ist keine Datei namens %2. Ein ROM-Ordner braucht die drei Abbilder basic, kernal und chargen.</translation>
    </message>
    <message>
        <source>%1 is not a %2 image: its size in bytes is %3, and should be %4.</source>
        <translation>%1 ist kein %2-Abbild: Die Größe in Bytes ist %3, richtig wäre %4.</translation>
    </message>
    <message>
        <source>%1 has the right size, but is not the %2 ROM of a Commodore 64.</source>
        <translation>%1 hat die richtige Größe, ist aber nicht das %2-ROM eines Commodore 64.</translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>Save the last picture</source>
        <translation>Das letzte Bild speichern</translation>
    </message>
    <message>
        <source>Print the whole result as JSON</source>
        <translation>Das ganze Ergebnis als JSON ausgeben</translation>
    </message>
    <message>
        <source>The program is waiting for input. Give it keys with --keys.</source>
        <translation>Das Programm wartet auf eine Eingabe. Gib ihm Tasten mit --keys.</translation>
    </message>
    <message>
        <source>Run a program at full speed</source>
        <translation>Ein Programm mit vollem Tempo ausführen</translation>
    </message>
    <message>
        <source>Stopped at step %1. --max-steps and --max-seconds set the limits.</source>
        <translation>Bei Schritt %1 angehalten. --max-steps und --max-seconds setzen die Grenzen.</translation>
    </message>
    <message>
        <source>A .bas, .prg, .d64 or .maze file</source>
        <translation>Eine .bas-, .prg-, .d64- oder .maze-Datei</translation>
    </message>
</context>
<context>
    <name>RunOptions</name>
    <message>
        <source>The run number: 1 to 999999 for BASIC, any whole number for Maze</source>
        <translation>Die Laufnummer: 1 bis 999999 für BASIC, eine beliebige ganze Zahl für Maze</translation>
    </message>
    <message>
        <source>Stop before step N+1 (BASIC&apos;s default: 10000000)</source>
        <translation>Vor Schritt N+1 stoppen (Standard für BASIC: 10000000)</translation>
    </message>
    <message>
        <source>Stop after this much of the machine&apos;s time (BASIC&apos;s default: one day)</source>
        <translation>Nach so viel Maschinenzeit stoppen (Standard für BASIC: ein Tag)</translation>
    </message>
    <message>
        <source>BASIC: keys to type when the C64 asks for one, such as &quot;yes{return}&quot;</source>
        <translation>BASIC: Tasten, die getippt werden, wenn der C64 danach fragt, zum Beispiel &quot;ja{return}&quot;</translation>
    </message>
    <message>
        <source>BASIC: a .d64 image or a folder as drive 8; it is never changed</source>
        <translation>BASIC: ein .d64-Abbild oder ein Ordner als Laufwerk 8; wird nie verändert</translation>
    </message>
    <message>
        <source>BASIC: run on your own basic, kernal and chargen images</source>
        <translation>BASIC: mit deinen eigenen Abbildern basic, kernal und chargen ausführen</translation>
    </message>
    <message>
        <source>Maze: a .level file or a generated level (default: keyed:12x8)</source>
        <translation>Maze: eine .level-Datei oder ein erzeugtes Level (Standard: keyed:12x8)</translation>
    </message>
    <message>
        <source>Maze: stop after move N (default: the level&apos;s, or 1000000)</source>
        <translation>Maze: nach Zug N stoppen (Standard: der Wert des Levels oder 1000000)</translation>
    </message>
    <message>
        <source>--max-seconds needs a number of seconds, 0 or more.</source>
        <translation>--max-seconds braucht eine Anzahl von Sekunden, 0 oder mehr.</translation>
    </message>
    <message>
        <source>%1 is the name of a program, a level or a disk. Choose a name that ends in %2.</source>
        <translation>%1 ist der Name eines Programms, eines Levels oder einer Diskette. Wähle einen Namen, der auf %2 endet.</translation>
    </message>
    <message>
        <source>%1 is a %2 program, and those have no use for %3.</source>
        <translation>%1 ist ein %2-Programm, und solche können mit %3 nichts anfangen.</translation>
    </message>
</context>
<context>
    <name>SchoolDefaults</name>
    <message>
        <source>The variable %1 is not set.</source>
        <translation>Die Variable %1 ist nicht gesetzt.</translation>
    </message>
    <message>
        <source>Save this file as UTF-8.</source>
        <translation>Diese Datei muss als UTF-8 gespeichert sein.</translation>
    </message>
    <message>
        <source>This file is for a newer Tenprint.</source>
        <translation>Diese Datei ist für ein neueres Tenprint.</translation>
    </message>
    <message>
        <source>Give the language as a code, such as de.</source>
        <translation>Die Sprache muss ein Kürzel sein, etwa de.</translation>
    </message>
    <message>
        <source>A line here begins with language =, workbooks =, courses = or examples =.</source>
        <translation>Eine Zeile beginnt hier mit language =, workbooks =, courses = oder examples =.</translation>
    </message>
    <message>
        <source>Write examples = yes or examples = no.</source>
        <translation>Hier muss examples = yes oder examples = no stehen.</translation>
    </message>
</context>
<context>
    <name>SearchCommand</name>
    <message>
        <source>Columns and rows</source>
        <translation>Spalten und Reihen</translation>
    </message>
    <message>
        <source>The chance of / in percent</source>
        <translation>Die Chance für / in Prozent</translation>
    </message>
    <message>
        <source>Which series of mazes to try</source>
        <translation>Welche Serie von Labyrinthen getestet wird</translation>
    </message>
    <message>
        <source>Has a solution; the default when nothing else is asked</source>
        <translation>Hat eine Lösung; Standard, wenn nichts anderes verlangt ist</translation>
    </message>
    <message>
        <source>%1: exactly, at least, at most, or between</source>
        <translation>%1: genau, mindestens, höchstens oder zwischen</translation>
    </message>
    <message>
        <source>Try them all, and take the one with the highest value</source>
        <translation>Alle testen und das mit dem höchsten Wert nehmen</translation>
    </message>
    <message>
        <source>Try them all, and take the one with the lowest value</source>
        <translation>Alle testen und das mit dem niedrigsten Wert nehmen</translation>
    </message>
    <message>
        <source>The most mazes to try: a million, or fewer if they are large</source>
        <translation>Höchstens so viele Labyrinthe testen: eine Million, bei großen weniger</translation>
    </message>
    <message>
        <source>Save the maze as .level, .bas or .png</source>
        <translation>Das Labyrinth als .level, .bas oder .png speichern</translation>
    </message>
    <message>
        <source>Print one JSON object</source>
        <translation>Ein JSON-Objekt ausgeben</translation>
    </message>
    <message>
        <source>--size needs columns and rows, such as 40x25, and not &quot;%1&quot;.</source>
        <translation>--size braucht Spalten und Reihen, zum Beispiel 40x25, und nicht „%1“.</translation>
    </message>
    <message>
        <source>Generate and test 10 PRINT mazes until one fits</source>
        <translation>10-PRINT-Labyrinthe erzeugen und testen, bis eines passt</translation>
    </message>
    <message>
        <source>--%1 needs a number or a range, such as 3, 3.., ..9 or 3..9, and not &quot;%2&quot;.</source>
        <translation>--%1 braucht eine Zahl oder einen Bereich wie 3, 3.., ..9 oder 3..9, und nicht „%2“.</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Wanderer</translation>
    </message>
    <message>
        <source>There is no walker.</source>
        <translation>Es gibt keinen Wanderer.</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Zuege: %1</translation>
    </message>
    <message>
        <source>Has a key</source>
        <translation>Hat einen Schluessel</translation>
    </message>
    <message>
        <source>Bump!</source>
        <translation>Rums!</translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation>Spalte %1, Reihe %2</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
</context>
<context>
    <name>Slips</name>
    <message>
        <source>Your solution without “%1”</source>
        <translation>Deine Lösung ohne „%1“</translation>
    </message>
    <message>
        <source>Your solution with “%1” for “%2”</source>
        <translation>Deine Lösung mit „%1“ statt „%2“</translation>
    </message>
</context>
<context>
    <name>StatementMap</name>
    <message>
        <source>The changed program has no right place to go on from. Undo the change, or start again.</source>
        <translation>Im geänderten Programm gibt es keine passende Stelle zum Weitermachen. Mach die Änderung rückgängig oder starte neu.</translation>
    </message>
</context>
<context>
    <name>StrayPoke</name>
    <message>
        <source>Line %1 wrote into the program itself, and damaged it: its POKE went to address %2.</source>
        <translation>Zeile %1 hat in das Programm selbst geschrieben und es beschädigt: Ihr POKE ging an die Adresse %2.</translation>
    </message>
    <message>
        <source>The screen ends at %1.</source>
        <translation>Der Bildschirm endet bei %1.</translation>
    </message>
    <message>
        <source>Your text in the editor is unharmed.</source>
        <translation>Deinem Text im Editor ist nichts passiert.</translation>
    </message>
</context>
<context>
    <name>Submission</name>
    <message>
        <source>This file needs a newer version of Tenprint.</source>
        <translation>Diese Datei braucht eine neuere Version von Tenprint.</translation>
    </message>
    <message>
        <source>This file is damaged, or was not made by Hand In.</source>
        <translation>Diese Datei ist beschädigt oder wurde nicht mit „Abgeben“ erstellt.</translation>
    </message>
</context>
<context>
    <name>Themes</name>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>&amp;Dunkles Design</translation>
    </message>
    <message>
        <source>&amp;Projector Mode</source>
        <translation>Bea&amp;mer-Modus</translation>
    </message>
</context>
<context>
    <name>TraceTable</name>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Anweisung</translation>
    </message>
</context>
<context>
    <name>Translations</name>
    <message>
        <source>en</source>
        <extracomment>Not a word, but the code of this file&apos;s language, such as de.</extracomment>
        <translation>de</translation>
    </message>
</context>
<context>
    <name>UndoneFiles</name>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>No, Thanks</source>
        <translation>Nein, danke</translation>
    </message>
    <message>
        <source>Drive 8 no longer has these files as they were last saved: %1. Keep them on a disk of their own?</source>
        <translation>Laufwerk 8 hat diese Dateien nicht mehr so, wie sie zuletzt gespeichert wurden: %1. Auf einer eigenen Diskette behalten?</translation>
    </message>
    <message>
        <source>rescued-files</source>
        <translation>gerettete-dateien</translation>
    </message>
    <message>
        <source>Disk images</source>
        <translation>Diskettenabbilder</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>The program has no variable “%1”.</source>
        <translation>Das Programm hat keine Variable „%1“.</translation>
    </message>
    <message>
        <source>Nothing has written it since the run began.</source>
        <translation>Seit Beginn des Laufs hat nichts dorthin geschrieben.</translation>
    </message>
    <message>
        <source>The walker has not moved yet.</source>
        <translation>Der Wanderer hat sich noch nicht bewegt.</translation>
    </message>
    <message>
        <source>In move %1 the walker tried to go %2, and bumped.</source>
        <translation>In Zug %1 wollte der Wanderer nach %2 und stieß an.</translation>
    </message>
    <message>
        <source>In move %1 the walker went %2.</source>
        <translation>In Zug %1 ging der Wanderer nach %2.</translation>
    </message>
    <message>
        <source>That line has no statement that the program could ever come to.</source>
        <translation>In dieser Zeile steht keine Anweisung, zu der das Programm je kommen könnte.</translation>
    </message>
    <message>
        <source>Line %1 has not run.</source>
        <translation>Zeile %1 ist nicht gelaufen.</translation>
    </message>
    <message>
        <source>The rest of line %1 has not run.</source>
        <translation>Der Rest von Zeile %1 ist nicht gelaufen.</translation>
    </message>
    <message numerus="yes">
        <source>Line %1 has run %n time(s).</source>
        <translation>
            <numerusform>Zeile %1 ist %n-mal gelaufen.</numerusform>
            <numerusform>Zeile %1 ist %n-mal gelaufen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The run has only just begun.</source>
        <translation>Der Lauf hat gerade erst begonnen.</translation>
    </message>
    <message>
        <source>Nothing that has run leads there.</source>
        <translation>Nichts, was gelaufen ist, führt dorthin.</translation>
    </message>
    <message>
        <source>Nothing has given it a value.</source>
        <translation>Nichts hat hier einen Wert gesetzt.</translation>
    </message>
    <message>
        <source>The chain goes back only to where you edited the program.</source>
        <translation>Die Kette reicht nur bis dahin zurück, wo du das Programm geändert hast.</translation>
    </message>
    <message>
        <source>In this run, only the last write to a variable or a cell can be found.</source>
        <translation>In diesem Lauf lässt sich nur finden, was zuletzt in eine Variable oder Zelle schrieb.</translation>
    </message>
    <message>
        <source>The screen has scrolled since it was written.</source>
        <translation>Seit es geschrieben wurde, ist der Bildschirm weitergerollt.</translation>
    </message>
</context>
<context>
    <name>WhyCommand</name>
    <message>
        <source>A .bas, .prg, .d64 or .maze file</source>
        <translation>Eine .bas-, .prg-, .d64- oder .maze-Datei</translation>
    </message>
    <message>
        <source>Ask about a variable or an element</source>
        <translation>Nach einer Variablen oder einem Element fragen</translation>
    </message>
    <message>
        <source>Ask about a character on the screen; 0,0 is top left</source>
        <translation>Nach einem Zeichen auf dem Bildschirm fragen; 0,0 ist oben links</translation>
    </message>
    <message>
        <source>Ask why a line of the main file ran, or why not</source>
        <translation>Fragen, warum eine Zeile der Hauptdatei lief oder warum nicht</translation>
    </message>
    <message>
        <source>Print the answer as JSON</source>
        <translation>Die Antwort als JSON ausgeben</translation>
    </message>
    <message>
        <source>Ask one thing, with --variable, --cell or --line.</source>
        <translation>Frage nach genau einer Sache, mit --variable, --cell oder --line.</translation>
    </message>
    <message>
        <source>The program has no line %1.</source>
        <translation>Das Programm hat keine Zeile %1.</translation>
    </message>
    <message>
        <source>--cell needs a column from 0 to 39 and a row from 0 to 24, as in 12,3.</source>
        <translation>--cell braucht eine Spalte von 0 bis 39 und eine Zeile von 0 bis 24, etwa 12,3.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Explain a value, or why a line did not run</source>
        <translation>Einen Wert erklären, oder warum eine Zeile nicht lief</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Variable %1</source>
        <translation>Variable %1</translation>
    </message>
    <message>
        <source>Address %1</source>
        <translation>Adresse %1</translation>
    </message>
    <message>
        <source>Character in column %1, row %2</source>
        <translation>Zeichen in Spalte %1, Reihe %2</translation>
    </message>
    <message>
        <source>Color in column %1, row %2</source>
        <translation>Farbe in Spalte %1, Reihe %2</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Instruction at %1</source>
        <translation>Befehl bei %1</translation>
    </message>
    <message>
        <source>Sprite %1</source>
        <translation>Sprite %1</translation>
    </message>
    <message>
        <source>x %1, y %2, %3</source>
        <translation>x %1, y %2, %3</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>west</source>
        <translation>Westen</translation>
    </message>
</context>
<context>
    <name>Work</name>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…und %n weitere.</numerusform>
            <numerusform>…und %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was deleted or moved. Save it to keep what is here.</source>
        <translation>%1 wurde gelöscht oder verschoben. Speichere, um zu behalten, was hier ist.</translation>
    </message>
    <message>
        <source>Another window or program has emptied %1. Save it to keep what is here.</source>
        <translation>Ein anderes Fenster oder Programm hat %1 geleert. Speichere, um zu behalten, was hier ist.</translation>
    </message>
    <message>
        <source>%1 was changed in another window or program, and you have changes of your own here.</source>
        <translation>%1 wurde in einem anderen Fenster oder Programm geändert, und du hast hier eigene Änderungen.</translation>
    </message>
    <message>
        <source>Load the Other Version</source>
        <translation>Andere Version laden</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Your latest work is not saved yet. Tenprint keeps trying. %1</source>
        <translation>Deine letzte Arbeit ist noch nicht gespeichert. Tenprint versucht es weiter. %1</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>%1 was changed in another window or program. If you replace it, those changes are lost.</source>
        <translation>%1 wurde in einem anderen Fenster oder Programm geändert. Wenn du die Datei ersetzt, gehen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Nothing is lost: your work is still here.</source>
        <translation>Nichts ist verloren: Deine Arbeit ist noch da.</translation>
    </message>
    <message>
        <source>Do you want to save your changes to %1?</source>
        <translation>Willst du deine Änderungen an %1 speichern?</translation>
    </message>
    <message>
        <source>Don&apos;t Save</source>
        <translation>Nicht speichern</translation>
    </message>
</context>
<context>
    <name>WorkbookFile</name>
    <message>
        <source>%1 needs a newer version of Tenprint.</source>
        <translation>%1 braucht eine neuere Version von Tenprint.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a workbook.</source>
        <translation>%1 ist beschädigt oder kein Heft.</translation>
    </message>
    <message>
        <source>%1 is damaged, so some of its work may be missing.</source>
        <translation>%1 ist beschädigt, darum kann ein Teil der Arbeit fehlen.</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Datum:</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>Das Programm</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Deine Aufgabe</translation>
    </message>
    <message>
        <source>A harder task</source>
        <translation>Eine schwerere Aufgabe</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>Lösungsblatt: %1</translation>
    </message>
    <message>
        <source>Solution: %1</source>
        <translation>Lösung: %1</translation>
    </message>
    <message>
        <source>The harder task: %1</source>
        <translation>Die schwerere Aufgabe: %1</translation>
    </message>
    <message>
        <source>The program&apos;s screen</source>
        <translation>Der Bildschirm des Programms</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Frage %1</translation>
    </message>
    <message>
        <source>run number %1</source>
        <translation>Laufnummer %1</translation>
    </message>
    <message>
        <source>points: %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>It earns points, so only the key from the teacher&apos;s own copy has its answer.</source>
        <translation>Dafür gibt es Punkte. Die Antwort steht deshalb nur im Lösungsblatt aus der Datei der Lehrkraft.</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>Antwort:</translation>
    </message>
    <message>
        <source>Be the computer: write down each statement that runs.</source>
        <translation>Sei der Computer: Schreibe jede Anweisung auf, die ausgeführt wird.</translation>
    </message>
    <message>
        <source>Be the computer: write down each statement that runs, and each value that it changes.</source>
        <translation>Sei der Computer: Schreibe jede Anweisung auf, die ausgeführt wird, und jeden Wert, den sie ändert.</translation>
    </message>
    <message>
        <source>Trace table</source>
        <translation>Ablauftabelle</translation>
    </message>
    <message>
        <source>You type %1.</source>
        <translation>Du tippst %1.</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Chance decides this answer, so on paper students can only guess. It holds for run number %1.</source>
        <translation>Über diese Antwort entscheidet der Zufall, auf Papier kann die Klasse also nur raten. Sie gilt für die Laufnummer %1.</translation>
    </message>
    <message>
        <source>Chance has a part in these steps. To see what it chooses, step through run number %1 in Tenprint.</source>
        <translation>In diesen Schritten spielt der Zufall mit. Was er wählt, siehst du, wenn du die Laufnummer %1 in Tenprint Schritt für Schritt durchgehst.</translation>
    </message>
</context>
<context>
    <name>tenprint::cli::LevelCommand</name>
    <message>
        <source>Write a generated level</source>
        <translation>Ein erzeugtes Level schreiben</translation>
    </message>
    <message>
        <source>perfect:WxH, braided:WxH, keyed:WxH or tenprint:WxH</source>
        <translation>perfect:BxH, braided:BxH, keyed:BxH oder tenprint:BxH</translation>
    </message>
    <message>
        <source>Which level of that kind and size (default 1)</source>
        <translation>Welches Level dieser Art und Größe (Standard: 1)</translation>
    </message>
    <message>
        <source>The .level file to write (default: standard output)</source>
        <translation>Die .level-Datei, die geschrieben wird (Standard: die Standardausgabe)</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::AddressPanel</name>
    <message>
        <source>Go to…</source>
        <translation>Gehe zu…</translation>
    </message>
    <message>
        <source>Go to an address</source>
        <translation>Zu einer Adresse gehen</translation>
    </message>
    <message>
        <source>Type an address such as 53280 or $D020, or a word such as border, and press Enter.</source>
        <translation>Tippe eine Adresse wie 53280 oder $D020 oder ein Wort wie Rahmen und drücke Enter.</translation>
    </message>
    <message>
        <source>This panel is for BASIC programs, which run on the C64.</source>
        <translation>Dieser Bereich ist für BASIC-Programme, die auf dem C64 laufen.</translation>
    </message>
    <message>
        <source>There is no such address. Try a number from 0 to 65535, or a word such as border.</source>
        <translation>Diese Adresse gibt es nicht. Versuch es mit einer Zahl von 0 bis 65535 oder einem Wort wie Rahmen.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::AnswerForm</name>
    <message>
        <source>Find Out</source>
        <translation>Auflösen</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>Deine Vorhersage</translation>
    </message>
    <message>
        <source>The line&apos;s number</source>
        <translation>Die Nummer der Zeile</translation>
    </message>
    <message>
        <source>Types this character</source>
        <translation>Tippt dieses Zeichen</translation>
    </message>
    <message>
        <source>Choose your answer first. A guess is fine.</source>
        <translation>Wähle zuerst deine Antwort. Raten ist erlaubt.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::AssignmentDialog</name>
    <message>
        <source>The program that students begin with. It may be empty.</source>
        <translation>Das Programm, mit dem die Klasse anfängt. Es darf leer sein.</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>&amp;1. Task</source>
        <translation>&amp;1. Auftrag</translation>
    </message>
    <message>
        <source>&amp;2. Starter</source>
        <translation>&amp;2. Vorgabe</translation>
    </message>
    <message>
        <source>&amp;3. Solution</source>
        <translation>&amp;3. Lösung</translation>
    </message>
    <message>
        <source>&amp;4. Cases</source>
        <translation>&amp;4. Testfälle</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titel:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Sprache:</translation>
    </message>
    <message>
        <source>Te&amp;xt:</source>
        <translation>Te&amp;xt:</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Testfälle</translation>
    </message>
    <message>
        <source>Try the Solution</source>
        <translation>Lösung testen</translation>
    </message>
    <message>
        <source>Save for Students…</source>
        <translation>Für die Klasse speichern…</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Saved %1. It holds your solution and the hidden cases, so keep it for grading.</source>
        <translation>%1 ist gespeichert. Die Datei enthält deine Lösung und die versteckten Testfälle. Heb sie zum Bewerten auf.</translation>
    </message>
    <message>
        <source>Save for Students</source>
        <translation>Für die Klasse speichern</translation>
    </message>
    <message>
        <source>That is your own copy. Choose another name, so that your solution is not lost.</source>
        <translation>Das ist deine eigene Fassung. Wähle einen anderen Namen, damit deine Lösung nicht verloren geht.</translation>
    </message>
    <message>
        <source>Saved %1, with no solution and no hidden cases. Give it to your students.</source>
        <translation>%1 ist gespeichert, ohne Lösung und ohne versteckte Testfälle. Gib die Datei deiner Klasse.</translation>
    </message>
    <message>
        <source>&amp;5. Test</source>
        <translation>&amp;5. Probe</translation>
    </message>
    <message>
        <source>A lesson can have at most %L1 bytes. Leave out a picture or a large level.</source>
        <translation>Eine Lektion kann höchstens %L1 Bytes haben. Lass ein Bild oder ein großes Level weg.</translation>
    </message>
    <message>
        <source>Lesson or Assignment</source>
        <translation>Lektion oder Aufgabe</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Harder Task</source>
        <translation>Schwerere Aufgabe</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Bereiche</translation>
    </message>
    <message>
        <source>Explain what is new. You can use Markdown: **bold**, `code` and lists.</source>
        <translation>Erkläre, was neu ist. Du kannst Markdown verwenden: **fett**, `Code` und Listen.</translation>
    </message>
    <message>
        <source>Tas&amp;k:</source>
        <translation>&amp;Auftrag:</translation>
    </message>
    <message>
        <source>Say what the program should do.</source>
        <translation>Sage, was das Programm tun soll.</translation>
    </message>
    <message>
        <source>Start From a Built-in Lesson</source>
        <translation>Lektion als Vorlage</translation>
    </message>
    <message>
        <source>Task:</source>
        <translation>Auftrag:</translation>
    </message>
    <message>
        <source>For quick students, once they have passed. It counts neither for the tick nor for marks. Leave it empty to have none.</source>
        <translation>Für die Schnellen, wenn sie bestanden haben. Sie zählt weder für das Häkchen noch für die Note. Lass das Feld leer, wenn es keine geben soll.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Auftrag</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Probe</translation>
    </message>
    <message>
        <source>Worksheet…</source>
        <translation>Übungsblatt…</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Saved %1 as a draft: a case or a question is not finished. Go on later with Edit a Lesson or Assignment.</source>
        <translation>%1 ist als Entwurf gespeichert: Ein Fall oder eine Frage ist nicht fertig. Mach später mit „Lektion oder Aufgabe bearbeiten“ weiter.</translation>
    </message>
    <message>
        <source>The harder task has cases, but no words.</source>
        <translation>Die schwerere Aufgabe hat Fälle, aber keinen Text.</translation>
    </message>
    <message>
        <source>Edit a Lesson or Assignment</source>
        <translation>Lektion oder Aufgabe bearbeiten</translation>
    </message>
    <message>
        <source>Lessons and assignments</source>
        <translation>Lektionen und Aufgaben</translation>
    </message>
    <message>
        <source>&amp;New Lesson or Assignment…</source>
        <translation>&amp;Neue Lektion oder Aufgabe…</translation>
    </message>
    <message>
        <source>&amp;Edit a Lesson or Assignment…</source>
        <translation>Lektion oder Aufgabe &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>Your own solution fails case %1: %2</source>
        <translation>Deine eigene Lösung besteht Fall %1 nicht: %2</translation>
    </message>
    <message>
        <source>Your solution of the harder task fails case %1: %2</source>
        <translation>Deine Lösung der schwereren Aufgabe besteht Fall %1 nicht: %2</translation>
    </message>
    <message>
        <source>Question %1: %2</source>
        <translation>Frage %1: %2</translation>
    </message>
    <message>
        <source>Trying the lesson…</source>
        <translation>Die Lektion wird ausprobiert…</translation>
    </message>
    <message>
        <source>Save Your Copy</source>
        <translation>Deine Fassung speichern</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Go On Anyway</source>
        <translation>Trotzdem fortfahren</translation>
    </message>
    <message>
        <source>%1 may be the file that your students open. If you replace it, it holds your solution and the hidden cases.</source>
        <translation>%1 ist vielleicht die Datei, die deine Klasse öffnet. Wenn du sie ersetzt, enthält sie deine Lösung und die versteckten Fälle.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::AuditPage</name>
    <message>
        <source>Try the Solution tells whether your solution passes every case. It also tries wrong programs: the starter, some that know nothing, and your solution with one small slip. None of those should get full marks.</source>
        <translation>„Lösung testen“ zeigt, ob deine Lösung jeden Fall besteht. Es probiert auch falsche Programme aus: die Vorgabe, einige, die nichts wissen, und deine Lösung mit einem kleinen Fehler. Keines davon sollte alle Punkte bekommen.</translation>
    </message>
    <message>
        <source>Show That Case</source>
        <translation>Diesen Fall zeigen</translation>
    </message>
    <message>
        <source>Add This Case</source>
        <translation>Diesen Fall hinzufügen</translation>
    </message>
    <message>
        <source>These get full marks:</source>
        <translation>Diese bekommen alle Punkte:</translation>
    </message>
    <message>
        <source>Trying the solution…</source>
        <translation>Die Lösung wird getestet…</translation>
    </message>
    <message>
        <source>Your solution passes this hidden case, and that program fails it. Add it if it is a fair part of your task.</source>
        <translation>Deine Lösung besteht diesen versteckten Fall, jenes Programm nicht. Füge ihn hinzu, wenn er zu deiner Aufgabe passt.</translation>
    </message>
    <message>
        <source>No case was found that catches it. Add a case or a check of your own.</source>
        <translation>Es wurde kein Fall gefunden, der das erkennt. Füge selbst einen Fall oder eine Prüfung hinzu.</translation>
    </message>
    <message>
        <source>No case was found that catches it, so it may be as right as your solution.</source>
        <translation>Es wurde kein Fall gefunden, der das erkennt. Es kann also so richtig sein wie deine Lösung.</translation>
    </message>
    <message>
        <source>Run number: %1</source>
        <translation>Laufnummer: %1</translation>
    </message>
    <message>
        <source>Keys to type: %1</source>
        <translation>Getippte Tasten: %1</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>Level: %1</translation>
    </message>
    <message>
        <source>Most moves and bumps: from your solution</source>
        <translation>Erlaubte Züge und Rempler: nach deiner Lösung</translation>
    </message>
    <message>
        <source>That program does not print what your solution prints. This stricter case catches it. Add it only if your task says exactly what to print.</source>
        <translation>Jenes Programm gibt etwas anderes aus als deine Lösung. Dieser strengere Fall findet das. Füge ihn nur hinzu, wenn deine Aufgabe die Ausgabe genau vorgibt.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::BackgroundJob</name>
    <message>
        <source>This could not be finished. The computer may be short of memory.</source>
        <translation>Das konnte nicht beendet werden. Vielleicht hat der Computer zu wenig Speicher.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::BarChart</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::BreakpointDialog</name>
    <message>
        <source>Breakpoint</source>
        <translation>Haltepunkt</translation>
    </message>
    <message>
        <source>Watchpoint</source>
        <translation>Datenhaltepunkt</translation>
    </message>
    <message>
        <source>a variable, or an address such as 53280 or $D020</source>
        <translation>eine Variable oder eine Adresse wie 53280 oder $D020</translation>
    </message>
    <message>
        <source>&amp;Pause after writes to:</source>
        <translation>An&amp;halten nach Schreiben in:</translation>
    </message>
    <message>
        <source>always, or for example X &gt; 10</source>
        <translation>immer, oder zum Beispiel X &gt; 10</translation>
    </message>
    <message>
        <source>Times count from the start of the run, and only while the condition is true.</source>
        <translation>Gezählt wird ab dem Start des Laufs und nur, wenn die Bedingung wahr ist.</translation>
    </message>
    <message>
        <source>Only &amp;if:</source>
        <translation>Nur &amp;wenn:</translation>
    </message>
    <message>
        <source>&amp;Times to skip first:</source>
        <translation>Zuerst so oft über&amp;springen:</translation>
    </message>
    <message>
        <source>Right now that is false.</source>
        <translation>Im Moment ist das falsch.</translation>
    </message>
    <message>
        <source>Right now that is true.</source>
        <translation>Im Moment ist das wahr.</translation>
    </message>
    <message>
        <source>Pause at:</source>
        <translation>Anhalten bei:</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::BreakpointsPanel</name>
    <message>
        <source>Breakpoints</source>
        <translation>Haltepunkte</translation>
    </message>
    <message>
        <source>Pause at</source>
        <translation>Anhalten bei</translation>
    </message>
    <message>
        <source>Times to skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Nur wenn</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Add Watchpoint…</source>
        <translation>Datenhaltepunkt…</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ButtonBar</name>
    <message>
        <source>Buttons</source>
        <translation>Knöpfe</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::CaseEditor</name>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Run number</source>
        <translation>Laufnummer</translation>
    </message>
    <message>
        <source>Hidden from students</source>
        <translation>Vor der Klasse versteckt</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Erste Reihe</translation>
    </message>
    <message>
        <source>Last row</source>
        <translation>Letzte Reihe</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>What it tests, such as “Fills the screen”</source>
        <translation>Was er testet, zum Beispiel „Füllt den Bildschirm“</translation>
    </message>
    <message>
        <source>A hidden case counts in grading, but is left out of the students&apos; file.</source>
        <translation>Ein versteckter Testfall zählt beim Bewerten, fehlt aber in der Datei für die Klasse.</translation>
    </message>
    <message>
        <source>It decides the random numbers, and which levels are generated.</source>
        <translation>Sie bestimmt die Zufallszahlen und welche Level erzeugt werden.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Points:</source>
        <translation>Punkte:</translation>
    </message>
    <message>
        <source>Run number:</source>
        <translation>Laufnummer:</translation>
    </message>
    <message>
        <source>None, or keys such as %1</source>
        <translation>Keine, oder Tasten wie %1</translation>
    </message>
    <message>
        <source>Where it stops</source>
        <translation>Wo es stoppt</translation>
    </message>
    <message>
        <source>at the program&apos;s end</source>
        <translation>am Programmende</translation>
    </message>
    <message>
        <source>at line</source>
        <translation>bei Zeile</translation>
    </message>
    <message>
        <source>when the time is up</source>
        <translation>wenn die Zeit um ist</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Prüfungen</translation>
    </message>
    <message>
        <source>Keys to type:</source>
        <translation>Getippte Tasten:</translation>
    </message>
    <message>
        <source>Stop:</source>
        <translation>Stopp:</translation>
    </message>
    <message>
        <source>Time in C64 seconds:</source>
        <translation>Zeit in C64-Sekunden:</translation>
    </message>
    <message>
        <source>Screen rows:</source>
        <translation>Bildschirmreihen:</translation>
    </message>
    <message>
        <source>Add a Check</source>
        <translation>Prüfung hinzufügen</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Kind of level</source>
        <translation>Art des Levels</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Most moves:</source>
        <translation>Erlaubte Züge:</translation>
    </message>
    <message>
        <source>Generated level:</source>
        <translation>Erzeugtes Level:</translation>
    </message>
    <message>
        <source>Add a Level File…</source>
        <translation>Level-Datei hinzufügen…</translation>
    </message>
    <message>
        <source>Remove the Level</source>
        <translation>Level entfernen</translation>
    </message>
    <message>
        <source>Kind of check</source>
        <translation>Art der Prüfung</translation>
    </message>
    <message>
        <source>What it looks for</source>
        <translation>Wonach sie sucht</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Zum Beispiel: %1</translation>
    </message>
    <message>
        <source>Remove this check</source>
        <translation>Diese Prüfung entfernen</translation>
    </message>
    <message>
        <source>Add a Level File</source>
        <translation>Level-Datei hinzufügen</translation>
    </message>
    <message>
        <source>Maze levels</source>
        <translation>Maze-Level</translation>
    </message>
    <message>
        <source>An answer to INPUT ends with %1.</source>
        <translation>Eine Antwort auf INPUT endet mit %1.</translation>
    </message>
    <message>
        <source>Bumps</source>
        <translation>Rempler</translation>
    </message>
    <message>
        <source>from your solution</source>
        <translation>nach deiner Lösung</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>Levels to solve:</source>
        <translation>Zu lösende Level:</translation>
    </message>
    <message>
        <source>Most bumps:</source>
        <translation>Rempler:</translation>
    </message>
    <message>
        <source>Each check and each level earns an equal share of the points. A keyword earns its share only if all the rest is right. A run that fails or does not stop earns nothing.</source>
        <translation>Jede Prüfung und jedes Level bringt einen gleichen Teil der Punkte. Ein Schlüsselwort bringt seinen Teil nur, wenn alles andere stimmt. Ein Lauf, der scheitert oder nicht anhält, bringt nichts.</translation>
    </message>
    <message>
        <source>Checks:</source>
        <translation>Prüfungen:</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Change the Level…</source>
        <translation>Level ändern…</translation>
    </message>
    <message>
        <source>S is the start, and E the exit. The signs | and - are walls.</source>
        <translation>S ist der Start und E der Ausgang. Die Zeichen | und - sind Wände.</translation>
    </message>
    <message>
        <source>as usual</source>
        <translation>wie üblich</translation>
    </message>
    <message>
        <source>Tries:</source>
        <translation>Versuche:</translation>
    </message>
    <message>
        <source>for a walker that uses chance</source>
        <translation>für einen Wanderer mit Zufall</translation>
    </message>
    <message>
        <source>when it ends or waits</source>
        <translation>wenn es endet oder wartet</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::CasesPage</name>
    <message>
        <source>Cases</source>
        <translation>Testfälle</translation>
    </message>
    <message>
        <source>Add a Case</source>
        <translation>Fall hinzufügen</translation>
    </message>
    <message>
        <source>Remove the Case</source>
        <translation>Fall entfernen</translation>
    </message>
    <message>
        <source>A case is one run of a student&apos;s program, with what must be true at its end.</source>
        <translation>Ein Fall ist ein Lauf des abgegebenen Programms, mit dem, was an seinem Ende stimmen muss.</translation>
    </message>
    <message>
        <source>There can be at most %1 cases.</source>
        <translation>Es darf höchstens %1 Testfälle geben.</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>Fall %1</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (versteckt)</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::CellView</name>
    <message>
        <source>Column %1, row %2</source>
        <translation>Spalte %1, Reihe %2</translation>
    </message>
    <message>
        <source>Address %1 holds screen code %2</source>
        <translation>Adresse %1 enthält Bildschirmcode %2</translation>
    </message>
    <message>
        <source>Address %1 holds color %2 (%3)</source>
        <translation>Adresse %1 enthält Farbe %2 (%3)</translation>
    </message>
    <message>
        <source>Screen code %1</source>
        <translation>Bildschirmcode %1</translation>
    </message>
    <message>
        <source>Color %1 (%2)</source>
        <translation>Farbe %1 (%2)</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::Checker</name>
    <message>
        <source>%1, line %2</source>
        <translation>%1, Zeile %2</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Textzeile %1</translation>
    </message>
    <message>
        <source>This looks like a %1 program, but this tab is for %2.</source>
        <translation>Das sieht nach einem %1-Programm aus, aber dieser Tab ist für %2.</translation>
    </message>
    <message>
        <source>Open It in a %1 Tab</source>
        <translation>In einem %1-Tab öffnen</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::CodeEditor</name>
    <message>
        <source>Type a %1 program here, or choose one from the Examples menu.</source>
        <translation>Tippe hier ein %1-Programm oder wähle eines im Menü „Beispiele“.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::CompareWindow</name>
    <message>
        <source>Check the programs and the levels, and then press Compare.</source>
        <translation>Hake die Programme und die Level an und drücke dann „Vergleichen“.</translation>
    </message>
    <message>
        <source>Compare Strategies</source>
        <translation>Strategien vergleichen</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Vergleichen</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Vergleich läuft</translation>
    </message>
    <message>
        <source>This is one run of the comparison. Maze &gt; Compare Strategies has the others.</source>
        <translation>Das ist ein Lauf aus dem Vergleich. Die anderen findest du unter Labyrinth &gt; Strategien vergleichen.</translation>
    </message>
    <message>
        <source>Canceled after %L1 of the %L2 runs on each level.</source>
        <translation>Abgebrochen nach %L1 der %L2 Läufe pro Level.</translation>
    </message>
    <message>
        <source>&amp;Compare Strategies…</source>
        <translation>Strategien &amp;vergleichen…</translation>
    </message>
    <message>
        <source>Students who are left out: %1</source>
        <translation>Ausgelassene Abgaben: %1</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ComparisonForm</name>
    <message>
        <source>&amp;Programs:</source>
        <translation>&amp;Programme:</translation>
    </message>
    <message>
        <source>&amp;Add Programs…</source>
        <translation>Programme &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Levels:</source>
        <translation>&amp;Level:</translation>
    </message>
    <message>
        <source>Add &amp;Files…</source>
        <translation>Aus &amp;Dateien…</translation>
    </message>
    <message>
        <source>Add &amp;Generated…</source>
        <translation>&amp;Erzeugen…</translation>
    </message>
    <message>
        <source>Each run has a number of its own, which gives it other random choices and a new generated level.</source>
        <translation>Jeder Lauf hat seine eigene Nummer. So bekommt er andere Zufallszahlen und ein neu erzeugtes Level.</translation>
    </message>
    <message>
        <source>&amp;Runs on each level:</source>
        <translation>Läu&amp;fe pro Level:</translation>
    </message>
    <message>
        <source>&amp;Moves allowed:</source>
        <translation>Erlaubte &amp;Züge:</translation>
    </message>
    <message>
        <source>Add Programs</source>
        <translation>Programme hinzufügen</translation>
    </message>
    <message>
        <source>Maze programs</source>
        <translation>Maze-Programme</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>Level hinzufügen</translation>
    </message>
    <message>
        <source>Maze levels</source>
        <translation>Maze-Level</translation>
    </message>
    <message>
        <source>Add a Clas&amp;s</source>
        <translation>Kla&amp;sse hinzufügen</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Students&apos; Work</source>
        <translation>Abgaben der Klasse</translation>
    </message>
    <message>
        <source>ZIP File…</source>
        <translation>ZIP-Datei…</translation>
    </message>
    <message>
        <source>ZIP files</source>
        <translation>ZIP-Dateien</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ComparisonView</name>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Züge (min.)</translation>
    </message>
    <message>
        <source>Median moves</source>
        <translation>Züge (Median)</translation>
    </message>
    <message>
        <source>Most moves</source>
        <translation>Züge (max.)</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Run number</source>
        <translation>Laufnummer</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Bumps</source>
        <translation>Rempler</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Results &amp;on:</source>
        <translation>Er&amp;gebnisse für:</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Alle Level</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 von %L2</translation>
    </message>
    <message>
        <source>Ran out of moves</source>
        <translation>Keine Züge mehr</translation>
    </message>
    <message>
        <source>Goes round in circles</source>
        <translation>Läuft im Kreis</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Fehler: %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>How often it found the exit</source>
        <translation>Wie oft es den Ausgang fand</translation>
    </message>
    <message>
        <source>Moves it took then (median)</source>
        <translation>Züge dafür (Median)</translation>
    </message>
    <message>
        <source>The runs of %1, worst first. Click one to open it in the debugger.</source>
        <translation>Die Läufe von %1, die schlechtesten zuerst. Klicke auf einen, um ihn im Debugger zu öffnen.</translation>
    </message>
    <message>
        <source>Save the Scores…</source>
        <translation>Ergebnisse speichern…</translation>
    </message>
    <message>
        <source>Save the Scores</source>
        <translation>Ergebnisse speichern</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::CompletionList</name>
    <message>
        <source>Words that fit. Tab takes the first.</source>
        <translation>Passende Wörter. Tab nimmt das erste.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ConditionRow</name>
    <message>
        <source>What to measure</source>
        <translation>Was gemessen wird</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>Nichts weiter</translation>
    </message>
    <message>
        <source>How to compare</source>
        <translation>Wie verglichen wird</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>mindestens</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>höchstens</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>genau</translation>
    </message>
    <message>
        <source>the highest</source>
        <translation>der höchste Wert</translation>
    </message>
    <message>
        <source>the lowest</source>
        <translation>der niedrigste Wert</translation>
    </message>
    <message>
        <source>The number to compare with</source>
        <translation>Die Zahl, mit der verglichen wird</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::DefeatBar</name>
    <message>
        <source>Search Again</source>
        <translation>Noch einmal suchen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Trying mazes…</source>
        <translation>Labyrinthe werden probiert…</translation>
    </message>
    <message>
        <source>Find a Maze That &amp;Beats It</source>
        <translation>Labyrinth &amp;finden, das es besiegt</translation>
    </message>
    <message>
        <source>You have changed the program since the search for a maze.</source>
        <translation>Du hast das Programm seit der Suche nach einem Labyrinth geändert.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::DocumentPage</name>
    <message>
        <source>Program text</source>
        <translation>Programmtext</translation>
    </message>
    <message>
        <source>Press Esc and then Tab to leave the text.</source>
        <translation>Drücke Esc und dann Tab, um den Text zu verlassen.</translation>
    </message>
    <message>
        <source>A .prg file holds only what a C64 keeps, so comment lines and repeated lines were left out. To keep them, also save the program as a .bas file.</source>
        <translation>Eine .prg-Datei enthält nur, was ein C64 speichert. Kommentarzeilen und doppelte Zeilen fehlen deshalb. Um sie zu behalten, speichere das Programm auch als .bas-Datei.</translation>
    </message>
    <message>
        <source>%1 was changed in another window or program, and this is the new version. Undo brings back what was here.</source>
        <translation>%1 wurde in einem anderen Fenster oder Programm geändert, und das hier ist die neue Version. „Rückgängig“ holt die alte zurück.</translation>
    </message>
    <message>
        <source>Some characters in %1 cannot be read, because it was not saved as UTF-8. They are shown as �.</source>
        <translation>Manche Zeichen in %1 sind unlesbar, weil die Datei nicht als UTF-8 gespeichert wurde. Sie werden als � angezeigt.</translation>
    </message>
    <message>
        <source>That would make the text too long. The limit is %L1 bytes.</source>
        <translation>Damit würde der Text zu lang. Die Grenze liegt bei %L1 Bytes.</translation>
    </message>
    <message>
        <source>%1 has characters that cannot be read, which are shown as �. If you replace it, they are lost.</source>
        <translation>%1 enthält unlesbare Zeichen, die als � angezeigt werden. Wenn du die Datei ersetzt, gehen sie verloren.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::DriveBay</name>
    <message>
        <source>The disk in drive 8 has changes that are not saved on your computer yet.</source>
        <translation>Die Diskette in Laufwerk 8 hat Änderungen, die noch nicht auf deinem Computer gespeichert sind.</translation>
    </message>
    <message>
        <source>Save or Discard…</source>
        <translation>Speichern oder verwerfen…</translation>
    </message>
    <message>
        <source>%1-copy</source>
        <translation>%1-kopie</translation>
    </message>
    <message>
        <source>%1 was changed in another window or program. The next run gets the new version.</source>
        <translation>%1 wurde in einem anderen Fenster oder Programm geändert. Der nächste Lauf bekommt die neue Fassung.</translation>
    </message>
    <message>
        <source>Disk images</source>
        <translation>Diskettenabbilder</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::DriveDialog</name>
    <message>
        <source>Program</source>
        <translation>Programm</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Disk Drive</source>
        <translation>Diskettenlaufwerk</translation>
    </message>
    <message>
        <source>Files on the disk</source>
        <translation>Dateien auf der Diskette</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blöcke</translation>
    </message>
    <message>
        <source>Files that are not on the disk</source>
        <translation>Dateien, die nicht auf der Diskette sind</translation>
    </message>
    <message>
        <source>&amp;Open Program</source>
        <translation>&amp;Programm öffnen</translation>
    </message>
    <message>
        <source>Choose Disk &amp;Image…</source>
        <translation>&amp;Abbild wählen…</translation>
    </message>
    <message>
        <source>Choose &amp;Folder…</source>
        <translation>&amp;Ordner wählen…</translation>
    </message>
    <message>
        <source>&amp;New Disk…</source>
        <translation>&amp;Neue Diskette…</translation>
    </message>
    <message>
        <source>&amp;Take Disk Out</source>
        <translation>Diskette aus&amp;werfen</translation>
    </message>
    <message>
        <source>&amp;Save or Discard…</source>
        <translation>Speichern oder &amp;verwerfen…</translation>
    </message>
    <message>
        <source>Save Disk &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Schließen</translation>
    </message>
    <message>
        <source>Drive 8 is empty. Put in a disk, and BASIC programs can load and save files on it.</source>
        <translation>Laufwerk 8 ist leer. Leg eine Diskette ein, dann können BASIC-Programme dort Dateien laden und speichern.</translation>
    </message>
    <message>
        <source>Drive 8 holds the folder %1.</source>
        <translation>In Laufwerk 8 liegt der Ordner %1.</translation>
    </message>
    <message>
        <source>Drive 8 holds the disk %1.</source>
        <translation>In Laufwerk 8 liegt die Diskette %1.</translation>
    </message>
    <message>
        <source>Free blocks: %1</source>
        <translation>Freie Blöcke: %1</translation>
    </message>
    <message>
        <source>The disk is damaged, so some of its files may be missing from this list.</source>
        <translation>Die Diskette ist beschädigt. Vielleicht fehlen deshalb Dateien in dieser Liste.</translation>
    </message>
    <message>
        <source>Choose a Disk Image</source>
        <translation>Diskettenabbild wählen</translation>
    </message>
    <message>
        <source>Disk images</source>
        <translation>Diskettenabbilder</translation>
    </message>
    <message>
        <source>Choose a Folder for Drive 8</source>
        <translation>Ordner für Laufwerk 8 wählen</translation>
    </message>
    <message>
        <source>New Disk</source>
        <translation>Neue Diskette</translation>
    </message>
    <message>
        <source>my-disk</source>
        <translation>meine-diskette</translation>
    </message>
    <message>
        <source>&amp;Disk Drive…</source>
        <translation>&amp;Diskettenlaufwerk…</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::EditCommands</name>
    <message>
        <source>No problems were found in this file.</source>
        <translation>In dieser Datei wurden keine Probleme gefunden.</translation>
    </message>
    <message>
        <source>This line has no problem that Tenprint can fix for you.</source>
        <translation>Diese Zeile hat kein Problem, das Tenprint für dich beheben kann.</translation>
    </message>
    <message>
        <source>Help on This &amp;Word</source>
        <translation>Hilfe zu diesem &amp;Wort</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>&amp;Ausschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>A&amp;lles auswählen</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Suchen…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>Weitersu&amp;chen</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Rückwärts s&amp;uchen</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>&amp;Ersetzen…</translation>
    </message>
    <message>
        <source>&amp;Go to the Jump&apos;s Target</source>
        <translation>Zum Sprung&amp;ziel</translation>
    </message>
    <message>
        <source>&amp;Where Is This Used?</source>
        <translation>W&amp;o wird das benutzt?</translation>
    </message>
    <message>
        <source>Next Pro&amp;blem</source>
        <translation>Nächstes &amp;Problem</translation>
    </message>
    <message>
        <source>Fi&amp;x This Problem</source>
        <translation>Dieses Problem &amp;beheben</translation>
    </message>
    <message>
        <source>C&amp;omplete the Word</source>
        <translation>Wort er&amp;gänzen</translation>
    </message>
    <message>
        <source>Rena&amp;me Variable…</source>
        <translation>&amp;Variable umbenennen…</translation>
    </message>
    <message>
        <source>Renumber &amp;Lines…</source>
        <translation>Zeilen &amp;neu nummerieren…</translation>
    </message>
    <message>
        <source>Rewrite in Capital&amp;s</source>
        <translation>In Großbuchstaben u&amp;mschreiben</translation>
    </message>
    <message>
        <source>&amp;Indent All Lines</source>
        <translation>Ganzen &amp;Text einrücken</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>&amp;Größere Schrift</translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation>&amp;Kleinere Schrift</translation>
    </message>
    <message>
        <source>&amp;Normal Text Size</source>
        <translation>&amp;Normale Schriftgröße</translation>
    </message>
    <message>
        <source>Put the cursor on the number after GOTO, GOSUB or THEN. That line has to exist.</source>
        <translation>Setze den Cursor auf die Nummer nach GOTO, GOSUB oder THEN. Diese Zeile muss es geben.</translation>
    </message>
    <message>
        <source>Put the cursor on the name of a module in a CALL. That file has to exist.</source>
        <translation>Setze den Cursor auf den Namen eines Moduls in einem CALL. Diese Datei muss es geben.</translation>
    </message>
    <message>
        <source>Nothing jumps to line %1.</source>
        <translation>Nichts springt zu Zeile %1.</translation>
    </message>
    <message>
        <source>Put the cursor on a variable.</source>
        <translation>Setze den Cursor auf eine Variable.</translation>
    </message>
    <message>
        <source>Put the cursor on the variable that you want to rename.</source>
        <translation>Setze den Cursor auf die Variable, die du umbenennen willst.</translation>
    </message>
    <message>
        <source>Rename Variable</source>
        <translation>Variable umbenennen</translation>
    </message>
    <message>
        <source>New name for %1:</source>
        <translation>Neuer Name für %1:</translation>
    </message>
    <message>
        <source>&amp;Automatic Line Numbers</source>
        <translation>&amp;Automatische Zeilennummern</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::EditorTabs</name>
    <message>
        <source>Not saved yet</source>
        <translation>Noch nicht gespeichert</translation>
    </message>
    <message>
        <source>The module %1 was not saved, because the folder has another file of that name.</source>
        <translation>Das Modul %1 wurde nicht gespeichert, weil im Ordner schon eine andere Datei so heißt.</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Offene Dateien</translation>
    </message>
    <message>
        <source>All that Tenprint opens</source>
        <translation>Alles, was Tenprint öffnet</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>%1 is empty. You can type a program into it.</source>
        <translation>%1 ist leer. Du kannst ein Programm hineinschreiben.</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>unbenannt</translation>
    </message>
    <message>
        <source>Saved in your workbook</source>
        <translation>In deinem Heft gespeichert</translation>
    </message>
    <message>
        <source>%1 programs</source>
        <translation>%1-Programme</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ExportButtons</name>
    <message>
        <source>Save the Table</source>
        <translation>Tabelle speichern</translation>
    </message>
    <message>
        <source>For a Spreadsheet (CSV)…</source>
        <translation>Für eine Tabellenkalkulation (CSV)…</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>As a Web Page…</source>
        <translation>Als Webseite…</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Webseiten</translation>
    </message>
    <message>
        <source>Save Feedback</source>
        <translation>Rückmeldungen speichern</translation>
    </message>
    <message>
        <source>A Web Page for Each Student…</source>
        <translation>Eine Webseite pro Person…</translation>
    </message>
    <message>
        <source>A PDF for Each Student…</source>
        <translation>Ein PDF pro Person…</translation>
    </message>
    <message>
        <source>Tell What Went Wrong in Hidden Cases</source>
        <translation>Verraten, was in versteckten Fällen schiefging</translation>
    </message>
    <message>
        <source>Save for %1…</source>
        <translation>Für %1 speichern…</translation>
    </message>
    <message>
        <source>Save the Grades</source>
        <translation>Bewertungen speichern</translation>
    </message>
    <message>
        <source>%1 grades</source>
        <translation>%1 Bewertungen</translation>
    </message>
    <message>
        <source>Where to Make the Folder of Feedback</source>
        <translation>Wo der Ordner mit den Rückmeldungen entstehen soll</translation>
    </message>
    <message>
        <source>%1 feedback</source>
        <translation>%1 Rückmeldungen</translation>
    </message>
    <message>
        <source>Each student&apos;s page is in %1.</source>
        <translation>Alle Seiten liegen in %1.</translation>
    </message>
    <message>
        <source>Canceled. %1 has only some of the pages.</source>
        <translation>Abgebrochen. %1 enthält nur einen Teil der Seiten.</translation>
    </message>
    <message>
        <source>The marks are saved in %1.</source>
        <translation>Die Punkte sind in %1 gespeichert.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ExtraPanels</name>
    <message>
        <source>More panels</source>
        <translation>Weitere Bereiche</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::FileCommands</name>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>&amp;Tab schließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>B&amp;eenden</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>Beis&amp;piele</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Tenprint opens only files on this computer. Download %1 first.</source>
        <translation>Tenprint öffnet nur Dateien auf diesem Computer. Lade %1 zuerst herunter.</translation>
    </message>
    <message>
        <source>%1 (in %2)</source>
        <translation>%1 (in %2)</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>Noch keine Dateien</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>New &amp;%1 Program</source>
        <translation>Neues &amp;%1-Programm</translation>
    </message>
    <message>
        <source>Your workbook saves this by itself. Save As makes a file of it too.</source>
        <translation>Dein Heft speichert das von selbst. „Speichern unter“ macht auch eine Datei daraus.</translation>
    </message>
    <message>
        <source>In %1:</source>
        <translation>In %1:</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Groß/klein beachten</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>Rückwärts suchen</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Weitersuchen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>%n Treffer</numerusform>
            <numerusform>%n Treffer</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::GifDialog</name>
    <message>
        <source>Export GIF</source>
        <translation>GIF exportieren</translation>
    </message>
    <message>
        <source>Making the preview: %1%</source>
        <translation>Vorschau wird erstellt: %1 %</translation>
    </message>
    <message>
        <source>GIF animations</source>
        <translation>GIF-Animationen</translation>
    </message>
    <message>
        <source>File size: %1. Length: %2 s. Pixels: %3 × %4. Frames: %L5.</source>
        <translation>Dateigröße: %1. Dauer: %2 s. Pixel: %3 × %4. Bilder: %L5.</translation>
    </message>
    <message>
        <source>It is cut off before the end. Choose a shorter part of the run, or a faster pace.</source>
        <translation>Es bricht vor dem Ende ab. Wähle einen kürzeren Teil des Laufs oder ein höheres Tempo.</translation>
    </message>
    <message>
        <source>It leaves out the beginning of the run.</source>
        <translation>Der Anfang des Laufs fehlt darin.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::GifOptionsForm</name>
    <message>
        <source>As it ran</source>
        <translation>So wie es lief</translation>
    </message>
    <message>
        <source>Small, for a message</source>
        <translation>Klein, für eine Nachricht</translation>
    </message>
    <message>
        <source>Time lapse</source>
        <translation>Zeitraffer</translation>
    </message>
    <message>
        <source>Slide: step by step</source>
        <translation>Folie: Schritt für Schritt</translation>
    </message>
    <message>
        <source>Slide: move by move</source>
        <translation>Folie: Zug um Zug</translation>
    </message>
    <message>
        <source>P&amp;ace:</source>
        <translation>&amp;Ablauf:</translation>
    </message>
    <message>
        <source>By the clock</source>
        <translation>Nach der Uhr</translation>
    </message>
    <message>
        <source>A frame for each step</source>
        <translation>Ein Bild pro Schritt</translation>
    </message>
    <message>
        <source>A frame for each move</source>
        <translation>Ein Bild pro Zug</translation>
    </message>
    <message>
        <source>Sp&amp;eed:</source>
        <translation>&amp;Tempo:</translation>
    </message>
    <message>
        <source> × the true pace</source>
        <translation> × Originaltempo</translation>
    </message>
    <message>
        <source>Frames a secon&amp;d:</source>
        <translation>Bilder pro &amp;Sekunde:</translation>
    </message>
    <message>
        <source>Pa&amp;use at the end:</source>
        <translation>&amp;Pause am Ende:</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Cut off after:</source>
        <translation>Abschneiden nach:</translation>
    </message>
    <message>
        <source>Play over and &amp;over</source>
        <translation>&amp;Endlos abspielen</translation>
    </message>
    <message>
        <source>Sca&amp;le:</source>
        <translation>&amp;Maßstab:</translation>
    </message>
    <message>
        <source> ×</source>
        <translation> ×</translation>
    </message>
    <message>
        <source>C&amp;rop:</source>
        <translation>A&amp;usschnitt:</translation>
    </message>
    <message>
        <source>Screen and border</source>
        <translation>Bildschirm und Rahmen</translation>
    </message>
    <message>
        <source>No border</source>
        <translation>Ohne Rahmen</translation>
    </message>
    <message>
        <source>Part of the screen</source>
        <translation>Teil des Bildschirms</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>Erste Spalte</translation>
    </message>
    <message>
        <source>Last column</source>
        <translation>Letzte Spalte</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Erste Reihe</translation>
    </message>
    <message>
        <source>Last row</source>
        <translation>Letzte Reihe</translation>
    </message>
    <message>
        <source>Columns:</source>
        <translation>Spalten:</translation>
    </message>
    <message>
        <source>Rows:</source>
        <translation>Reihen:</translation>
    </message>
    <message>
        <source>The running &amp;code</source>
        <translation>Der laufende &amp;Code</translation>
    </message>
    <message>
        <source>The &amp;variables</source>
        <translation>Die Va&amp;riablen</translation>
    </message>
    <message>
        <source>The &amp;walker</source>
        <translation>Der &amp;Wanderer</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>Vorla&amp;ge:</translation>
    </message>
    <message>
        <source>Only the rows in use</source>
        <translation>Nur benutzte Reihen</translation>
    </message>
    <message>
        <source>With the screen:</source>
        <translation>Zum Bildschirm:</translation>
    </message>
    <message>
        <source>&amp;More options</source>
        <translation>Mehr Optio&amp;nen</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::GifPreview</name>
    <message>
        <source>Preview of the GIF</source>
        <translation>Vorschau des GIFs</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::GradeModel</name>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (versteckt)</translation>
    </message>
    <message>
        <source>the starter</source>
        <translation>Startprogramm</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>%1 andere</translation>
    </message>
    <message>
        <source>You changed this. The cases give %1.</source>
        <translation>Das hast du geändert. Die Fälle ergeben %1.</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>A star marks those that you changed.</source>
        <translation>Ein Stern zeigt, welche du geändert hast.</translation>
    </message>
    <message>
        <source>Who has a comment</source>
        <translation>Wer einen Kommentar hat</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Students with one letter fail in the same way.</source>
        <translation>Gleicher Buchstabe heißt gleicher Fehler.</translation>
    </message>
    <message>
        <source>Same as</source>
        <translation>Gleich wie</translation>
    </message>
    <message>
        <source>The same program, but for comments and spaces</source>
        <translation>Dasselbe Programm, bis auf Kommentare und Leerzeichen</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Bemerkung</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::GradeView</name>
    <message>
        <source>Grades</source>
        <translation>Bewertungen</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::GradingDialog</name>
    <message>
        <source>Choose your copy of the assignment, and the work that was handed in.</source>
        <translation>Wähle deine Fassung der Aufgabe und die Abgaben.</translation>
    </message>
    <message>
        <source>Grade a Class</source>
        <translation>Klasse bewerten</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Students&apos; Work</source>
        <translation>Abgaben der Klasse</translation>
    </message>
    <message>
        <source>ZIP File…</source>
        <translation>ZIP-Datei…</translation>
    </message>
    <message>
        <source>ZIP files</source>
        <translation>ZIP-Dateien</translation>
    </message>
    <message>
        <source>Grading…</source>
        <translation>Bewertung läuft…</translation>
    </message>
    <message>
        <source>Your Copy of the Assignment</source>
        <translation>Deine Fassung der Aufgabe</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Aufgaben</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Saving the feedback…</source>
        <translation>Rückmeldungen werden gespeichert…</translation>
    </message>
    <message>
        <source>Class List</source>
        <translation>Klassenliste</translation>
    </message>
    <message>
        <source>Class lists</source>
        <translation>Klassenlisten</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Grade Again</source>
        <translation>Neu bewerten</translation>
    </message>
    <message>
        <source>Reads the files anew, as for late work. Your marks and comments stay.</source>
        <translation>Liest die Dateien neu, etwa für späte Abgaben. Deine Punkte und Kommentare bleiben.</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Aufgabe</translation>
    </message>
    <message>
        <source>Students&apos; work</source>
        <translation>Abgaben</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>Klassenliste</translation>
    </message>
    <message>
        <source>A download from Moodle, Canvas, Teams or Google Classroom can stay as it is. With a class list, you also see who has handed in nothing.</source>
        <translation>Ein Download aus Moodle, Canvas, Teams oder Google Classroom kann bleiben, wie er ist. Mit einer Klassenliste siehst du auch, wer nichts abgegeben hat.</translation>
    </message>
    <message>
        <source>Other marks are not saved yet.</source>
        <translation>Andere Bewertungen sind noch nicht gespeichert.</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>freiwillig</translation>
    </message>
    <message>
        <source>not chosen yet</source>
        <translation>noch nicht gewählt</translation>
    </message>
    <message>
        <source>Go On with %1 and %2</source>
        <translation>Mit %1 und %2 weitermachen</translation>
    </message>
    <message>
        <source>Grading was canceled.</source>
        <translation>Die Bewertung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Handed in: %1 of %2. Average: %3 of %4.</source>
        <translation>Abgegeben: %1 von %2. Durchschnitt: %3 von %4.</translation>
    </message>
    <message>
        <source>Shaded cases are hidden from the students.</source>
        <translation>Hinterlegte Fälle sind vor der Klasse versteckt.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::HandoutDialog</name>
    <message>
        <source>Picture of the &amp;screen</source>
        <translation>&amp;Bild des Bildschirms</translation>
    </message>
    <message>
        <source>&amp;Keys for the special characters</source>
        <translation>Tasten für die &amp;Sonderzeichen</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Picture of the screen (run the program first)</source>
        <translation>Bild des Bildschirms (starte zuerst das Programm)</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titel:</translation>
    </message>
    <message>
        <source>Th&amp;eme:</source>
        <translation>D&amp;esign:</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>Als &amp;PDF speichern…</translation>
    </message>
    <message>
        <source>Save as &amp;HTML…</source>
        <translation>Als &amp;HTML speichern…</translation>
    </message>
    <message>
        <source>Save Handout</source>
        <translation>Arbeitsblatt speichern</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Webseiten</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF-Dokumente</translation>
    </message>
    <message>
        <source>&amp;Print or Save a Handout…</source>
        <translation>&amp;Arbeitsblatt drucken oder speichern…</translation>
    </message>
    <message>
        <source>The m&amp;odules that it calls</source>
        <translation>Die &amp;Module, die es aufruft</translation>
    </message>
    <message>
        <source>Pictures in &amp;color</source>
        <translation>Bilder in &amp;Farbe</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>Das Programm</translation>
    </message>
    <message>
        <source>A worksheet</source>
        <translation>Ein Übungsblatt</translation>
    </message>
    <message>
        <source>The worksheet&apos;s answer key</source>
        <translation>Das Lösungsblatt zum Übungsblatt</translation>
    </message>
    <message>
        <source>&amp;What:</source>
        <translation>&amp;Was:</translation>
    </message>
    <message>
        <source>Trace table:</source>
        <translation>Ablauftabelle:</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Steps:</source>
        <translation>Schritte:</translation>
    </message>
    <message>
        <source>No table</source>
        <translation>Keine Tabelle</translation>
    </message>
    <message>
        <source>Variables to trace</source>
        <translation>Variablen für die Tabelle</translation>
    </message>
    <message>
        <source>All variables, or for example X, Y, DIR</source>
        <translation>Alle Variablen, oder zum Beispiel X, Y, DIR</translation>
    </message>
    <message>
        <source>Run number</source>
        <translation>Laufnummer</translation>
    </message>
    <message>
        <source>Run number:</source>
        <translation>Laufnummer:</translation>
    </message>
    <message>
        <source>It decides the random numbers. Give the worksheet and its key the same one.</source>
        <translation>Sie bestimmt die Zufallszahlen. Nimm für Übungsblatt und Lösungsblatt dieselbe.</translation>
    </message>
    <message>
        <source>%1 (worksheet)</source>
        <translation>%1 (Übungsblatt)</translation>
    </message>
    <message>
        <source>%1 (answer key)</source>
        <translation>%1 (Lösungsblatt)</translation>
    </message>
    <message>
        <source>Saved %1 in %2.</source>
        <translation>%1 ist in %2 gespeichert.</translation>
    </message>
    <message>
        <source>Printed to %1.</source>
        <translation>Der Ausdruck ging an %1.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::HeatMap</name>
    <message>
        <source>&amp;Heat Map of Lines</source>
        <translation>&amp;Heatmap der Zeilen</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::HintsPage</name>
    <message>
        <source>Hints</source>
        <translation>Tipps</translation>
    </message>
    <message>
        <source>Add a Hint</source>
        <translation>Tipp hinzufügen</translation>
    </message>
    <message>
        <source>Remove the Hint</source>
        <translation>Tipp entfernen</translation>
    </message>
    <message>
        <source>Students get one hint at a time, when they ask. Let only the last one give the answer.</source>
        <translation>Wer fragt, bekommt einen Tipp nach dem anderen. Erst der letzte sollte die Lösung verraten.</translation>
    </message>
    <message>
        <source>There can be at most %1 hints.</source>
        <translation>Es kann höchstens %1 Tipps geben.</translation>
    </message>
    <message>
        <source>Hint:</source>
        <translation>Tipp:</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::Inspector</name>
    <message>
        <source>Breakpoint with a Con&amp;dition…</source>
        <translation>Haltepunkt mit &amp;Bedingung…</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>Zerlegen</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>Beobachten</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Haltepunkte</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Trace Table</source>
        <translation>Ablauftabelle</translation>
    </message>
    <message>
        <source>Pause When This Is Written</source>
        <translation>Anhalten, wenn das geschrieben wird</translation>
    </message>
    <message>
        <source>Change This Cell…</source>
        <translation>Dieses Feld ändern…</translation>
    </message>
    <message>
        <source>Change Its Value…</source>
        <translation>Wert ändern…</translation>
    </message>
    <message>
        <source>Add to Watches</source>
        <translation>Wert beobachten</translation>
    </message>
    <message>
        <source>Plot over Time</source>
        <translation>Verlauf als Diagramm</translation>
    </message>
    <message>
        <source>Run to This Line</source>
        <translation>Bis zu dieser Zeile ausführen</translation>
    </message>
    <message>
        <source>Go Back to This Line</source>
        <translation>Zurück zu dieser Zeile</translation>
    </message>
    <message>
        <source>Breakpoint with a Condition…</source>
        <translation>Haltepunkt mit Bedingung…</translation>
    </message>
    <message>
        <source>Unfold the Next Statement</source>
        <translation>Nächste Anweisung zerlegen</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Why %1?</source>
        <translation>Warum %1?</translation>
    </message>
    <message>
        <source>Why the Character Under the Sprite?</source>
        <translation>Warum das Zeichen unter dem Sprite?</translation>
    </message>
    <message>
        <source>Why This Move of the Walker?</source>
        <translation>Warum dieser Zug des Wanderers?</translation>
    </message>
    <message>
        <source>Why Did This Line Run, or Why Not?</source>
        <translation>Warum lief diese Zeile, oder warum nicht?</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::Keeper</name>
    <message>
        <source>Tenprint cannot keep a safety copy of your unsaved work, so save often. %1</source>
        <translation>Tenprint kann keine Sicherheitskopie deiner ungespeicherten Arbeit anlegen. Speichere deshalb oft. %1</translation>
    </message>
    <message>
        <source>Unsaved work in %1 cannot be brought back. %2</source>
        <translation>Die ungespeicherte Arbeit in %1 lässt sich nicht zurückholen. %2</translation>
    </message>
    <message>
        <source>Delete It</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Keep It</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Bring It Back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Throw It Away</source>
        <translation>Wegwerfen</translation>
    </message>
    <message>
        <source>Tenprint ended before this work was saved: %1</source>
        <translation>Tenprint wurde beendet, bevor diese Arbeit gespeichert war: %1</translation>
    </message>
    <message>
        <source>This is the only copy of your unsaved work in %1. Throw it away for good?</source>
        <translation>Das ist die einzige Kopie deiner ungespeicherten Arbeit in %1. Endgültig wegwerfen?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::LabWindow</name>
    <message>
        <source>10 PRINT &amp;Laboratory…</source>
        <translation>10-PRINT-&amp;Labor…</translation>
    </message>
    <message>
        <source>10 PRINT Laboratory</source>
        <translation>10-PRINT-Labor</translation>
    </message>
    <message>
        <source>This &amp;Maze</source>
        <translation>&amp;Dieses Labyrinth</translation>
    </message>
    <message>
        <source>&amp;Generate and Test</source>
        <translation>&amp;Erzeugen und testen</translation>
    </message>
    <message>
        <source>The maze that the search found.</source>
        <translation>Das Labyrinth, das die Suche gefunden hat.</translation>
    </message>
    <message>
        <source>Take from the &amp;Run</source>
        <translation>&amp;Aus dem Lauf holen</translation>
    </message>
    <message>
        <source>&amp;Open Level…</source>
        <translation>Level ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>All paths</source>
        <translation>Alle Wege</translation>
    </message>
    <message>
        <source>The solutions</source>
        <translation>Die Lösungen</translation>
    </message>
    <message>
        <source>The longest path</source>
        <translation>Den längsten Weg</translation>
    </message>
    <message>
        <source>The loops</source>
        <translation>Die Rundwege</translation>
    </message>
    <message>
        <source>S&amp;how:</source>
        <translation>&amp;Zeigen:</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Send to the &amp;C64&apos;s Screen</source>
        <translation>Auf den &amp;C64-Bildschirm</translation>
    </message>
    <message>
        <source>Make a &amp;BASIC Program</source>
        <translation>Als &amp;BASIC-Programm</translation>
    </message>
    <message>
        <source>Save as &amp;Level…</source>
        <translation>Als &amp;Level speichern…</translation>
    </message>
    <message>
        <source>maze</source>
        <translation>labyrinth</translation>
    </message>
    <message>
        <source>Maze levels</source>
        <translation>Maze-Level</translation>
    </message>
    <message>
        <source>Save &amp;Picture…</source>
        <translation>Bild s&amp;peichern…</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>PNG-Bilder</translation>
    </message>
    <message>
        <source>A random maze.</source>
        <translation>Ein zufälliges Labyrinth.</translation>
    </message>
    <message>
        <source>Point at a path to light it up.</source>
        <translation>Zeige auf einen Weg, dann leuchtet er auf.</translation>
    </message>
    <message>
        <source>There are no diagonals on the screen. Run a program that draws some, or choose a 10 PRINT level.</source>
        <translation>Auf dem Bildschirm sind keine Diagonalen. Starte ein Programm, das welche zeichnet, oder wähle ein 10-PRINT-Level.</translation>
    </message>
    <message>
        <source>The maze of the run.</source>
        <translation>Das Labyrinth aus dem Lauf.</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>Level öffnen</translation>
    </message>
    <message>
        <source>The maze in %1.</source>
        <translation>Das Labyrinth in %1.</translation>
    </message>
    <message>
        <source>Save Maze</source>
        <translation>Labyrinth speichern</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 ist gespeichert.</translation>
    </message>
    <message>
        <source>Is there a way across?</source>
        <translation>Gibt es einen Weg hindurch?</translation>
    </message>
    <message>
        <source>Look for a path from one edge to the opposite edge. Guess first, and then point at paths to try them.</source>
        <translation>Suche einen Weg von einem Rand zum gegenüberliegenden. Rate zuerst, und zeige dann auf Wege, um sie auszuprobieren.</translation>
    </message>
    <message>
        <source>Show the &amp;Answer</source>
        <translation>Ant&amp;wort zeigen</translation>
    </message>
    <message>
        <source>Ra&amp;ndom Maze</source>
        <translation>Z&amp;ufällig</translation>
    </message>
    <message>
        <source>Only the walls</source>
        <translation>Nur die Wände</translation>
    </message>
    <message>
        <source>This maze has no loop.</source>
        <translation>Dieses Labyrinth hat keinen Rundweg.</translation>
    </message>
    <message>
        <source>No path crosses this maze.</source>
        <translation>Kein Weg durchquert dieses Labyrinth.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::LessonHeader</name>
    <message>
        <source>Previous Lesson</source>
        <translation>Vorige Lektion</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Start Over and Earlier Versions</source>
        <translation>Von vorn und frühere Fassungen</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Abgeben…</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Earlier Versions…</source>
        <translation>Frühere Fassungen…</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>Lektion %1 von %2</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::LessonPage</name>
    <message>
        <source>The lesson&apos;s text</source>
        <translation>Der Text der Lektion</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Deine Aufgabe</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>Tipp %1</translation>
    </message>
    <message>
        <source>A harder task</source>
        <translation>Eine schwerere Aufgabe</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::LessonPanel</name>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Show Me Where</source>
        <translation>Zeig mir, wo</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Nächste Lektion</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Runs your program and tells you if it does the task (%1)</source>
        <translation>Führt dein Programm aus und sagt dir, ob es die Aufgabe löst (%1)</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Well done! Your program does the task.</source>
        <translation>Gut gemacht! Dein Programm löst die Aufgabe.</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>Noch nicht ganz.</translation>
    </message>
    <message>
        <source>Saves itself in the workbook of %1.</source>
        <translation>Speichert sich im Heft von %1.</translation>
    </message>
    <message>
        <source>A copy of the work of %1.</source>
        <translation>Eine Kopie der Arbeit von %1.</translation>
    </message>
    <message>
        <source>Your program passes the cases that you were given. Your teacher has more, so make sure that it works for anything the task allows.</source>
        <translation>Dein Programm besteht die Fälle, die du bekommen hast. Deine Lehrkraft hat noch mehr. Sorge also dafür, dass es für alles funktioniert, was die Aufgabe erlaubt.</translation>
    </message>
    <message>
        <source>Harder Task</source>
        <translation>Schwerere Aufgabe</translation>
    </message>
    <message>
        <source>First Task</source>
        <translation>Erste Aufgabe</translation>
    </message>
    <message>
        <source>First mend the error that is listed below your program.</source>
        <translation>Behebe zuerst den Fehler, der unter deinem Programm steht.</translation>
    </message>
    <message>
        <source>Excellent! Your program does the harder task.</source>
        <translation>Großartig! Dein Programm löst die schwerere Aufgabe.</translation>
    </message>
    <message>
        <source>First mend the errors that are listed below your program.</source>
        <translation>Behebe zuerst die Fehler, die unter deinem Programm stehen.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::LessonTabs</name>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>You have started over. What you had is under Earlier Versions.</source>
        <translation>Du fängst von vorn an. Was du hattest, steht unter „Frühere Fassungen“.</translation>
    </message>
    <message>
        <source>This is the version that you chose. What you had is under Earlier Versions.</source>
        <translation>Das ist die Fassung, die du gewählt hast. Was du hattest, steht unter „Frühere Fassungen“.</translation>
    </message>
    <message>
        <source>You went on with this in another window or on another computer. This is the newest version.</source>
        <translation>Du hast in einem anderen Fenster oder an einem anderen Computer weitergemacht. Das ist die neueste Fassung.</translation>
    </message>
    <message>
        <source>You changed this program in two places. Both versions are kept.</source>
        <translation>Du hast dieses Programm an zwei Orten geändert. Beide Fassungen bleiben erhalten.</translation>
    </message>
    <message>
        <source>See Both…</source>
        <translation>Beide ansehen…</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::LevelCanvas</name>
    <message>
        <source>Level, at cell [%1, %2]</source>
        <translation>Level, auf Feld [%1, %2]</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::LevelChooser</name>
    <message>
        <source>Perfect maze (no loops)</source>
        <translation>Perfektes Labyrinth (ohne Rundwege)</translation>
    </message>
    <message>
        <source>Braided maze (with loops)</source>
        <translation>Verflochtenes Labyrinth (mit Rundwegen)</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>Schlüssel und Türen</translation>
    </message>
    <message>
        <source>10 PRINT</source>
        <translation>10 PRINT</translation>
    </message>
    <message>
        <source>Choose the level that the walker runs in</source>
        <translation>Wähle das Level, durch das der Wanderer läuft</translation>
    </message>
    <message>
        <source>Maze levels</source>
        <translation>Maze-Level</translation>
    </message>
    <message>
        <source>&amp;Generated Level of Any Size…</source>
        <translation>Level in beliebiger &amp;Größe erzeugen…</translation>
    </message>
    <message>
        <source>Level from a &amp;File…</source>
        <translation>Level aus einer &amp;Datei…</translation>
    </message>
    <message>
        <source>Choose a Level</source>
        <translation>Level wählen</translation>
    </message>
    <message>
        <source>&amp;Edit This Level…</source>
        <translation>Dieses Level &amp;bearbeiten…</translation>
    </message>
    <message>
        <source>&amp;Draw a New Level…</source>
        <translation>&amp;Neues Level zeichnen…</translation>
    </message>
    <message>
        <source>Draw a New 10 &amp;PRINT Level…</source>
        <translation>Neues 10-&amp;PRINT-Level zeichnen…</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>Level: %1</translation>
    </message>
    <message>
        <source>Generated Level</source>
        <translation>Erzeugtes Level</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>A&amp;rt:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Breite:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Höhe:</translation>
    </message>
    <message>
        <source>C&amp;hoose Level</source>
        <translation>Level &amp;wählen</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::LevelDocument</name>
    <message>
        <source>A cell can have only one door.</source>
        <translation>Ein Feld kann nur eine Tür haben.</translation>
    </message>
    <message>
        <source>The outer wall must stay whole.</source>
        <translation>Die Außenwand muss ganz bleiben.</translation>
    </message>
    <message>
        <source>The start needs a cell of its own. Move the start first.</source>
        <translation>Der Start braucht ein eigenes Feld. Verschiebe zuerst den Start.</translation>
    </message>
    <message>
        <source>The start needs a cell of its own. Erase what is there first.</source>
        <translation>Der Start braucht ein eigenes Feld. Radiere zuerst weg, was dort ist.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::LevelEditor</name>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Use for Runs</source>
        <translation>Für Läufe nutzen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Größer</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Kleiner</translation>
    </message>
    <message>
        <source>Show Route</source>
        <translation>Route zeigen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Kippen</translation>
    </message>
    <message>
        <source>Entrance</source>
        <translation>Eingang</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Name:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Breite:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Höhe:</translation>
    </message>
    <message>
        <source>&amp;Moves allowed:</source>
        <translation>Erlaubte &amp;Züge:</translation>
    </message>
    <message>
        <source>Click or drag to flip diagonals. The walker must get from the entrance to the dotted edge. Keyboard: arrows move, Space flips, and S or Shift+arrow puts the entrance on the nearest edge.</source>
        <translation>Klicke oder ziehe, um Diagonalen zu kippen. Der Wanderer muss vom Eingang zum gepunkteten Rand kommen. Tastatur: Die Pfeile bewegen, die Leertaste kippt, und S oder Umschalt+Pfeil setzt den Eingang an den nächsten Rand.</translation>
    </message>
    <message>
        <source>Click or drag on the grid; the right button erases. Keyboard: arrows move, Shift+arrow makes a wall, Ctrl+arrow a door, S the start, E an exit and K a key. The same again takes it away.</source>
        <translation>Klicke oder ziehe im Gitter; die rechte Maustaste radiert. Tastatur: Die Pfeile bewegen, Umschalt+Pfeil setzt eine Wand, Strg+Pfeil eine Tür, S den Start, E einen Ausgang und K einen Schlüssel. Noch einmal drücken entfernt es wieder.</translation>
    </message>
    <message>
        <source>%1 – Level Editor</source>
        <translation>%1 – Level-Editor</translation>
    </message>
    <message>
        <source>Looking for a route…</source>
        <translation>Route wird gesucht…</translation>
    </message>
    <message>
        <source>✗ Too few moves are allowed. Moves in the shortest route found: %1.</source>
        <translation>✗ Es sind zu wenige Züge erlaubt. Züge der kürzesten gefundenen Route: %1.</translation>
    </message>
    <message>
        <source>✓ This level can be solved. Moves in the shortest route: %1.</source>
        <translation>✓ Dieses Level ist lösbar. Züge der kürzesten Route: %1.</translation>
    </message>
    <message>
        <source>✓ This level can be solved. Moves in the shortest route found: %1.</source>
        <translation>✓ Dieses Level ist lösbar. Züge der kürzesten gefundenen Route: %1.</translation>
    </message>
    <message>
        <source>There are too many keys to tell whether this level can be solved.</source>
        <translation>Bei so vielen Schlüsseln lässt sich nicht sagen, ob dieses Level lösbar ist.</translation>
    </message>
    <message>
        <source>✗ This level cannot be solved.</source>
        <translation>✗ Dieses Level ist nicht lösbar.</translation>
    </message>
    <message>
        <source>✗ This level has no exit yet.</source>
        <translation>✗ Dieses Level hat noch keinen Ausgang.</translation>
    </message>
    <message>
        <source>my-level</source>
        <translation>mein-level</translation>
    </message>
    <message>
        <source>The level needs an exit. Choose Exit, and click a cell.</source>
        <translation>Das Level braucht einen Ausgang. Wähle „Ausgang“ und klicke auf ein Feld.</translation>
    </message>
    <message>
        <source>Maze levels</source>
        <translation>Maze-Level</translation>
    </message>
    <message>
        <source>Maze programs now run in this level. Press Run in the main window.</source>
        <translation>Maze-Programme laufen jetzt in diesem Level. Drücke im Hauptfenster „Start“.</translation>
    </message>
    <message>
        <source>%1 now holds another kind of level. Close this window and open it again.</source>
        <translation>%1 enthält jetzt eine andere Art von Level. Schließe dieses Fenster und öffne die Datei neu.</translation>
    </message>
    <message>
        <source>%1 was changed in another window or program, and this is the new version. Undo brings back what was here.</source>
        <translation>%1 wurde in einem anderen Fenster oder Programm geändert, und das hier ist die neue Version. „Rückgängig“ holt die alte zurück.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ListPage</name>
    <message>
        <source>Move Up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>“%1” has been removed.</source>
        <translation>„%1“ wurde entfernt.</translation>
    </message>
    <message>
        <source>Bring It Back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::MachineCodePanel</name>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Benutzt</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>eingebaut</translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation>Maschinencode</translation>
    </message>
    <message>
        <source>◀ Instruction</source>
        <translation>◀ Befehl</translation>
    </message>
    <message>
        <source>Instruction ▶</source>
        <translation>Befehl ▶</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>Haltepunkt</translation>
    </message>
    <message>
        <source>Set or remove a breakpoint on the selected instruction</source>
        <translation>Haltepunkt auf dem ausgewählten Befehl setzen oder entfernen</translation>
    </message>
    <message>
        <source>No machine code is running. F11 steps into a SYS.</source>
        <translation>Gerade läuft kein Maschinencode. Mit F11 gehst du in ein SYS hinein.</translation>
    </message>
    <message>
        <source>A %1   X %2   Y %3   SP %4   Flags %5</source>
        <translation>A %1   X %2   Y %3   SP %4   Flags %5</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::MainWindow</name>
    <message>
        <source>&amp;Switch Between Editor and Screen</source>
        <translation>Zwischen &amp;Editor und Bildschirm wechseln</translation>
    </message>
    <message>
        <source>&amp;Close the Panel Below the Editor</source>
        <translation>Bereich unter dem Editor s&amp;chließen</translation>
    </message>
    <message>
        <source>Main P&amp;anels</source>
        <translation>&amp;Hauptbereiche</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ManualWindow</name>
    <message>
        <source>Tenprint Manual</source>
        <translation>Tenprint-Handbuch</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Im Handbuch suchen</translation>
    </message>
    <message>
        <source>Pages and search results</source>
        <translation>Seiten und Suchergebnisse</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Nichts gefunden.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::Marking</name>
    <message>
        <source>It is left as it is, so new marks need a file of their own.</source>
        <translation>Die Datei bleibt, wie sie ist, daher brauchen neue Bewertungen eine eigene.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Marks and comments</source>
        <translation>Punkte und Kommentare</translation>
    </message>
    <message>
        <source>The points and comments that you gave with %1 stay with that file.</source>
        <translation>Die Punkte und Kommentare, die du mit %1 vergeben hast, bleiben bei jener Datei.</translation>
    </message>
    <message>
        <source>The points and comments that you gave with %1 were taken over.</source>
        <translation>Die Punkte und Kommentare, die du mit %1 vergeben hast, wurden übernommen.</translation>
    </message>
    <message>
        <source>The points and comments in %1 were taken over.</source>
        <translation>Die Punkte und Kommentare aus %1 wurden übernommen.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::MarkingPanel</name>
    <message>
        <source>Marking</source>
        <translation>Bewertung</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Tabelle schließen</translation>
    </message>
    <message>
        <source>Back to All Marks</source>
        <translation>Zurück zu allen Bewertungen</translation>
    </message>
    <message>
        <source>The program passes every case.</source>
        <translation>Das Programm besteht jeden Fall.</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Bestanden.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::MazeFacts</name>
    <message>
        <source>Paths and loops</source>
        <translation>Wege und Rundwege</translation>
    </message>
    <message>
        <source>Paths and loops by length</source>
        <translation>Wege und Rundwege nach Länge</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::MazeStatus</name>
    <message>
        <source>Show the Loop</source>
        <translation>Rundweg zeigen</translation>
    </message>
    <message>
        <source>Go Back to Its Start</source>
        <translation>Zurück zu seinem Anfang</translation>
    </message>
    <message>
        <source>↑ MAZE.MOVE in line %1 has restarted the program from the top.</source>
        <translation>↑ MAZE.MOVE in Zeile %1 hat das Programm wieder von oben gestartet.</translation>
    </message>
    <message>
        <source>The program is working out move %1.</source>
        <translation>Das Programm berechnet Zug %1.</translation>
    </message>
    <message>
        <source>The walker will circle forever.</source>
        <translation>Der Wanderer wird ewig im Kreis laufen.</translation>
    </message>
    <message>
        <source>After move %1, the walker and all variables were exactly as after move %2.</source>
        <translation>Nach Zug %1 waren der Wanderer und alle Variablen genau wie nach Zug %2.</translation>
    </message>
    <message>
        <source>The walker is caught in a loop.</source>
        <translation>Der Wanderer steckt in einem Rundweg fest.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::MemoryPanel</name>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>Bedeutung</translation>
    </message>
    <message>
        <source>Bits: %1</source>
        <translation>Bits: %1</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>Go back to what last wrote the selected byte</source>
        <translation>Dorthin zurückgehen, wo das ausgewählte Byte zuletzt geschrieben wurde</translation>
    </message>
    <message>
        <source>Set or remove a breakpoint on the selected byte</source>
        <translation>Haltepunkt auf dem ausgewählten Byte setzen oder entfernen</translation>
    </message>
    <message>
        <source>Pause When Written</source>
        <translation>Halt beim Schreiben</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::MessageBar</name>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::NoteEditor</name>
    <message>
        <source>Points:</source>
        <translation>Punkte:</translation>
    </message>
    <message>
        <source>Comment for this student:</source>
        <translation>Kommentar für diese Person:</translation>
    </message>
    <message>
        <source>Type other points, or empty this to go back to those of the cases.</source>
        <translation>Tippe andere Punkte ein, oder leere das Feld, damit wieder die der Fälle gelten.</translation>
    </message>
    <message>
        <source>of %1, instead of %2</source>
        <translation>von %1, statt %2</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>For all %1 in group %2:</source>
        <translation>Für alle %1 in Gruppe %2:</translation>
    </message>
    <message>
        <source>From an earlier group:</source>
        <translation>Aus einer früheren Gruppe:</translation>
    </message>
    <message>
        <source>Keep Them</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Drop Them</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Not saved. Type a number from 0 to %1.</source>
        <translation>Nicht gespeichert. Gib eine Zahl von 0 bis %1 ein.</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Punkte: %1</translation>
    </message>
    <message>
        <source>Your earlier points and comments do not count now</source>
        <translation>Deine früheren Punkte und Kommentare zählen jetzt nicht</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::OpenWorkbook</name>
    <message>
        <source>Save a Copy</source>
        <translation>Kopie speichern</translation>
    </message>
    <message>
        <source>Open %1 on another computer to go on there. Tenprint keeps that copy up to date whenever it can reach it.</source>
        <translation>Öffne %1 an einem anderen Computer, um dort weiterzumachen. Tenprint hält diese Kopie aktuell, wann immer sie erreichbar ist.</translation>
    </message>
    <message>
        <source>Your work is kept on this computer, but a file of your workbook is not up to date. Tenprint keeps trying.</source>
        <translation>Deine Arbeit bleibt auf diesem Computer, aber eine Datei deines Hefts ist nicht aktuell. Tenprint versucht es weiter.</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Workbooks</source>
        <translation>Hefte</translation>
    </message>
    <message>
        <source>Your lessons and assignments are now both on this computer and in %1. Other programs travel only as files of their own.</source>
        <translation>Deine Lektionen und Aufgaben sind jetzt auf diesem Computer und in %1. Andere Programme musst du als eigene Dateien mitnehmen.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::OutputPanel</name>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>What a Maze program prints appears here.</source>
        <translation>Hier erscheint, was ein Maze-Programm ausgibt.</translation>
    </message>
    <message>
        <source>(Go back in the run to see earlier lines.)</source>
        <translation>(Geh im Lauf zurück, um frühere Zeilen zu sehen.)</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::OverviewModel</name>
    <message>
        <source>hints: %1</source>
        <translation>Tipps: %1</translation>
    </message>
    <message>
        <source>The workbook has the tick, but no program.</source>
        <translation>Das Heft hat den Haken, aber kein Programm.</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::OverviewPanel</name>
    <message>
        <source>Level Overview</source>
        <translation>Level-Übersicht</translation>
    </message>
    <message>
        <source>The level of a Maze program appears here.</source>
        <translation>Hier erscheint das Level eines Maze-Programms.</translation>
    </message>
    <message>
        <source>Cells visited: %1. Most visits (strongest red): %2.</source>
        <translation>Besuchte Felder: %1. Meiste Besuche (kräftigstes Rot): %2.</translation>
    </message>
    <message>
        <source>The line is the loop. Moves in it: %1.</source>
        <translation>Die Linie ist der Rundweg. Züge darin: %1.</translation>
    </message>
    <message>
        <source>Cell [%1, %2]. Visits: %3.</source>
        <translation>Feld [%1, %2]. Besuche: %3.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::OverviewWindow</name>
    <message>
        <source>Class &amp;Overview…</source>
        <translation>Klassenüber&amp;sicht…</translation>
    </message>
    <message>
        <source>Class Overview</source>
        <translation>Klassenübersicht</translation>
    </message>
    <message>
        <source>Choose the folder that holds your class&apos;s workbooks. Their work is checked again.</source>
        <translation>Wähle den Ordner mit den Heften deiner Klasse. Die Arbeiten werden neu geprüft.</translation>
    </message>
    <message>
        <source>Look Again</source>
        <translation>Neu einlesen</translation>
    </message>
    <message>
        <source>Workbooks:</source>
        <translation>Hefte:</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>ZIP File…</source>
        <translation>ZIP-Datei…</translation>
    </message>
    <message>
        <source>ZIP files</source>
        <translation>ZIP-Dateien</translation>
    </message>
    <message>
        <source>Open This Work</source>
        <translation>Arbeit öffnen</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Als CSV speichern…</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>Als HTML speichern…</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Webseiten</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Click a cell to learn more. Double-click it to open that work.</source>
        <translation>Klicke auf ein Feld, um mehr zu erfahren. Ein Doppelklick öffnet die Arbeit.</translation>
    </message>
    <message>
        <source>To see the class again, choose Class Overview.</source>
        <translation>Mit „Klassenübersicht“ siehst du wieder die Klasse.</translation>
    </message>
    <message>
        <source>✓ passes now     ★ the harder task too     … begun     ? ticked, but no program passes     The number counts the hints.</source>
        <translation>✓ besteht jetzt     ★ auch die schwerere Aufgabe     … begonnen     ? abgehakt, aber kein Programm besteht     Die Zahl zählt die Tipps.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::PanelArea</name>
    <message>
        <source>Screen</source>
        <translation>Bildschirm</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Wanderer</translation>
    </message>
    <message>
        <source>Color RAM</source>
        <translation>Farb-RAM</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Press a C64 Function &amp;Key</source>
        <translation>C64-&amp;Funktionstaste drücken</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::PanelsPage</name>
    <message>
        <source>Show the usual four</source>
        <translation>Die üblichen vier zeigen</translation>
    </message>
    <message>
        <source>Show only these:</source>
        <translation>Nur diese zeigen:</translation>
    </message>
    <message>
        <source>With fewer panels, there is more room for the program. Students can still open the others from the View menu.</source>
        <translation>Mit weniger Bereichen bleibt mehr Platz für das Programm. Die anderen lassen sich weiter im Menü Ansicht öffnen.</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Bildschirm</translation>
    </message>
    <message>
        <source>Color RAM</source>
        <translation>Farb-RAM</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Wanderer</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>Zerlegen</translation>
    </message>
    <message>
        <source>Trace Table</source>
        <translation>Ablauftabelle</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>Beobachten</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Haltepunkte</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::PathView</name>
    <message>
        <source>The maze and its paths</source>
        <translation>Das Labyrinth und seine Wege</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::PauseAnnouncer</name>
    <message>
        <source>Next is line %1: %2</source>
        <translation>Als Nächstes kommt Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::PetsciiPalette</name>
    <message>
        <source>PETSCII Characters</source>
        <translation>PETSCII-Zeichen</translation>
    </message>
    <message>
        <source>none</source>
        <translation>keine</translation>
    </message>
    <message>
        <source>C64 key: %1     CHR$(%2)</source>
        <translation>C64-Taste: %1     CHR$(%2)</translation>
    </message>
    <message>
        <source>C64 key: %1     CHR$(%2)     Screen code: %3</source>
        <translation>C64-Taste: %1     CHR$(%2)     Bildschirmcode: %3</translation>
    </message>
    <message>
        <source>Color %1: %2</source>
        <translation>Farbe %1: %2</translation>
    </message>
    <message>
        <source>PETSCII characters. Enter puts one in the program.</source>
        <translation>PETSCII-Zeichen. Enter fügt eines ins Programm ein.</translation>
    </message>
    <message>
        <source>Point at a character to see its codes. Click to put it in the program.</source>
        <translation>Zeige auf ein Zeichen, um seine Codes zu sehen. Ein Klick fügt es ins Programm ein.</translation>
    </message>
    <message>
        <source>These characters are for BASIC programs.</source>
        <translation>Diese Zeichen sind für BASIC-Programme.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::PlotPanel</name>
    <message>
        <source>Variable:</source>
        <translation>Variable:</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::PlotView</name>
    <message>
        <source>Plot of the variable over time</source>
        <translation>Verlauf der Variablen als Diagramm</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
    <message>
        <source>Choose a variable to see how it changes in the run.</source>
        <translation>Wähle eine Variable, um zu sehen, wie sie sich im Lauf ändert.</translation>
    </message>
    <message>
        <source>%1 has not held a number yet.</source>
        <translation>%1 hat noch keine Zahl enthalten.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::PointerHelp</name>
    <message>
        <source>Times this line has run: %L1</source>
        <translation>So oft lief diese Zeile: %L1</translation>
    </message>
    <message>
        <source>Click to make the run pause at this line.</source>
        <translation>Klicke, damit der Lauf bei dieser Zeile anhält.</translation>
    </message>
    <message>
        <source>F1 tells you more.</source>
        <translation>Mit F1 erfährst du mehr.</translation>
    </message>
    <message>
        <source>This Line</source>
        <translation>Diese Zeile</translation>
    </message>
    <message>
        <source>Remove Breakpoint</source>
        <translation>Haltepunkt entfernen</translation>
    </message>
    <message>
        <source>Add Breakpoint</source>
        <translation>Haltepunkt setzen</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ProblemList</name>
    <message>
        <source>Note</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Problems in the program</source>
        <translation>Probleme im Programm</translation>
    </message>
    <message>
        <source>Hide notes</source>
        <translation>Hinweise ausblenden</translation>
    </message>
    <message>
        <source>Show notes (%1)</source>
        <translation>Hinweise zeigen (%1)</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…und %n weitere.</numerusform>
            <numerusform>…und %n weitere.</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems are left.</source>
        <translation>Es gibt keine Probleme mehr.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ProgramPage</name>
    <message>
        <source>Take It From the Editor</source>
        <translation>Aus dem Editor übernehmen</translation>
    </message>
    <message>
        <source>No program is open.</source>
        <translation>Es ist kein Programm geöffnet.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ProseEditor</name>
    <message>
        <source>Run a program first, so that there is something on the screen.</source>
        <translation>Starte zuerst ein Programm, damit etwas auf dem Bildschirm ist.</translation>
    </message>
    <message>
        <source>What students will see</source>
        <translation>So sieht es die Klasse</translation>
    </message>
    <message>
        <source>Of the Screen as It Is Now</source>
        <translation>Vom Bildschirm, wie er jetzt ist</translation>
    </message>
    <message>
        <source>The program&apos;s screen</source>
        <translation>Der Bildschirm des Programms</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>From the Clipboard</source>
        <translation>Aus der Zwischenablage</translation>
    </message>
    <message>
        <source>There is no picture on the clipboard.</source>
        <translation>In der Zwischenablage ist kein Bild.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Add a Picture</source>
        <translation>Bild hinzufügen</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>%1 is not a picture that Tenprint can read.</source>
        <translation>%1 ist kein Bild, das Tenprint lesen kann.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::QuestionCard</name>
    <message>
        <source>Show Me</source>
        <translation>Zeig es mir</translation>
    </message>
    <message>
        <source>My Answers</source>
        <translation>Meine Antworten</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Sag voraus</translation>
    </message>
    <message>
        <source>Goes to the step that decides it</source>
        <translation>Geht zu dem Schritt, der es entscheidet</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>This is about the program before you changed it:</source>
        <translation>Es geht um das Programm, bevor du es geändert hast:</translation>
    </message>
    <message>
        <source>Go by this picture. The big screen may show another maze.</source>
        <translation>Richte dich nach diesem Bild. Der große Bildschirm zeigt vielleicht ein anderes Labyrinth.</translation>
    </message>
    <message>
        <source>Predict: %1 of %2</source>
        <translation>Sag voraus: %1 von %2</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s), one try</source>
        <translation>
            <numerusform>%n Punkt, ein Versuch</numerusform>
            <numerusform>%n Punkte, ein Versuch</numerusform>
        </translation>
    </message>
    <message>
        <source>Your predictions are kept.</source>
        <translation>Deine Vorhersagen sind gespeichert.</translation>
    </message>
    <message>
        <source>Predicted right: %1 of %2</source>
        <translation>Richtig vorhergesagt: %1 von %2</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>Richtig: %1</translation>
    </message>
    <message>
        <source>You predicted: %1</source>
        <translation>Deine Vorhersage: %1</translation>
    </message>
    <message>
        <source>The answer is: %1</source>
        <translation>Die Antwort ist: %1</translation>
    </message>
    <message>
        <source>Your teacher will mark this one.</source>
        <translation>Diese Frage bewertet deine Lehrkraft.</translation>
    </message>
    <message>
        <source>The run has gone to that step, and Unfold works it out. Press Step to see it happen.</source>
        <translation>Der Lauf steht jetzt an diesem Schritt, und „Zerlegen“ rechnet ihn vor. Drücke „Schritt“, um zuzusehen.</translation>
    </message>
    <message>
        <source>before</source>
        <translation>vorher</translation>
    </message>
    <message>
        <source>This step decides it:</source>
        <translation>Dieser Schritt entscheidet es:</translation>
    </message>
    <message>
        <source>Side 0 is north, 1 is east, 2 is south and 3 is west.</source>
        <translation>Seite 0 ist Norden, 1 Osten, 2 Süden und 3 Westen.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::QuestionEditor</name>
    <message>
        <source>Kind of question</source>
        <translation>Art der Frage</translation>
    </message>
    <message>
        <source>Which line is next?</source>
        <translation>Welche Zeile kommt dann?</translation>
    </message>
    <message>
        <source>What is the value of…</source>
        <translation>Welchen Wert hat…</translation>
    </message>
    <message>
        <source>Where does the walker go?</source>
        <translation>Wohin geht der Wanderer?</translation>
    </message>
    <message>
        <source>What is printed?</source>
        <translation>Was wird ausgegeben?</translation>
    </message>
    <message>
        <source>A choice of my own</source>
        <translation>Eigene Auswahlfrage</translation>
    </message>
    <message>
        <source>A variable or an expression</source>
        <translation>Eine Variable oder ein Ausdruck</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>in the whole run</source>
        <translation>im ganzen Lauf</translation>
    </message>
    <message>
        <source>at line</source>
        <translation>bei Zeile</translation>
    </message>
    <message>
        <source>at move</source>
        <translation>bei Zug</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Which time:</source>
        <translation>Beim wievielten Mal:</translation>
    </message>
    <message>
        <source>Values that students are told, such as %1</source>
        <translation>Werte, die genannt werden, etwa %1</translation>
    </message>
    <message>
        <source>Shown after the answer</source>
        <translation>Wird nach der Antwort gezeigt</translation>
    </message>
    <message>
        <source>As in the first case</source>
        <translation>Wie im ersten Fall</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>Aus einer Datei…</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Run number</source>
        <translation>Laufnummer</translation>
    </message>
    <message>
        <source>each student&apos;s own</source>
        <translation>für alle eine eigene</translation>
    </message>
    <message>
        <source>Ask:</source>
        <translation>Frage:</translation>
    </message>
    <message>
        <source>When:</source>
        <translation>Wann:</translation>
    </message>
    <message>
        <source>Your words:</source>
        <translation>Deine Worte:</translation>
    </message>
    <message>
        <source>Given:</source>
        <translation>Gegeben:</translation>
    </message>
    <message>
        <source>Explanation:</source>
        <translation>Erklärung:</translation>
    </message>
    <message>
        <source>Points:</source>
        <translation>Punkte:</translation>
    </message>
    <message>
        <source>Run number:</source>
        <translation>Laufnummer:</translation>
    </message>
    <message>
        <source>Answers to choose from. Mark the right one.</source>
        <translation>Antworten zur Auswahl. Markiere die richtige.</translation>
    </message>
    <message>
        <source>Answer %1 is right</source>
        <translation>Antwort %1 ist richtig</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>Antwort %1</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>Die Frage</translation>
    </message>
    <message>
        <source>Leave this empty, and Tenprint words the question</source>
        <translation>Bleibt das leer, formuliert Tenprint die Frage</translation>
    </message>
    <message>
        <source>%1 (not in the starter)</source>
        <translation>%1 (nicht in der Vorgabe)</translation>
    </message>
    <message>
        <source>Maze levels</source>
        <translation>Maze-Level</translation>
    </message>
    <message>
        <source>Level:</source>
        <translation>Level:</translation>
    </message>
    <message>
        <source>Keys to type:</source>
        <translation>Getippte Tasten:</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::QuestionPicture</name>
    <message>
        <source>The screen at that moment</source>
        <translation>Der Bildschirm in diesem Moment</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::QuestionsPage</name>
    <message>
        <source>Answer: %1</source>
        <translation>Antwort: %1</translation>
    </message>
    <message>
        <source>Answer for run number %1: %2</source>
        <translation>Antwort bei Laufnummer %1: %2</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Add a Question</source>
        <translation>Frage hinzufügen</translation>
    </message>
    <message>
        <source>Remove the Question</source>
        <translation>Frage entfernen</translation>
    </message>
    <message>
        <source>Students predict what the starter will do, and then look. Tenprint works out the answer by running it, with each student&apos;s own random numbers.</source>
        <translation>Die Klasse sagt voraus, was die Vorgabe tun wird, und sieht dann nach. Tenprint findet die Antwort, indem es sie ausführt, für alle mit eigenen Zufallszahlen.</translation>
    </message>
    <message>
        <source>There can be at most %1 questions.</source>
        <translation>Es kann höchstens %1 Fragen geben.</translation>
    </message>
    <message>
        <source>What a student is asked</source>
        <translation>So wird gefragt</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Nächste Zeile</translation>
    </message>
    <message>
        <source>Value of %1</source>
        <translation>Wert von %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Auswahl</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::QuizWindow</name>
    <message>
        <source>&amp;Quiz Me</source>
        <translation>&amp;Frag mich ab</translation>
    </message>
    <message>
        <source>New Questions</source>
        <translation>Neue Fragen</translation>
    </message>
    <message>
        <source>Thinking of questions…</source>
        <translation>Fragen werden ausgedacht…</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Quiz</translation>
    </message>
    <message>
        <source>Open the program that you want to be asked about first.</source>
        <translation>Öffne zuerst das Programm, zu dem du gefragt werden willst.</translation>
    </message>
    <message>
        <source>Quiz: %1</source>
        <translation>Quiz: %1</translation>
    </message>
    <message>
        <source>There is nothing to ask about this program yet. If it waits for something to be typed, run it once: the quiz then types the same.</source>
        <translation>Zu diesem Programm gibt es noch nichts zu fragen. Wenn es auf eine Eingabe wartet, starte es einmal: Das Quiz tippt dann dasselbe.</translation>
    </message>
    <message>
        <source>There is nothing to ask about this program yet.</source>
        <translation>Zu diesem Programm gibt es noch nichts zu fragen.</translation>
    </message>
    <message>
        <source>The program must run first. %1</source>
        <translation>Zuerst muss das Programm laufen. %1</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::RangeChooser</name>
    <message>
        <source>&amp;From:</source>
        <translation>&amp;Von:</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>B&amp;is:</translation>
    </message>
    <message>
        <source>The part of the run to record</source>
        <translation>Der Teil des Laufs, der aufgenommen wird</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::RenumberDialog</name>
    <message>
        <source>&amp;Only the selected lines</source>
        <translation>&amp;Nur die ausgewählten Zeilen</translation>
    </message>
    <message>
        <source>Every GOTO, GOSUB and THEN will still lead to the same line.</source>
        <translation>Jedes GOTO, GOSUB und THEN führt danach noch zur selben Zeile.</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>Neu nummerieren</translation>
    </message>
    <message>
        <source>&amp;First number:</source>
        <translation>&amp;Erste Nummer:</translation>
    </message>
    <message>
        <source>&amp;Count in steps of:</source>
        <translation>&amp;Schrittweite:</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::RomSetting</name>
    <message>
        <source>Tenprint is using its built-in firmware. %1</source>
        <translation>Tenprint benutzt seine eingebaute Firmware. %1</translation>
    </message>
    <message>
        <source>Choose the Folder with basic, kernal and chargen</source>
        <translation>Ordner mit basic, kernal und chargen wählen</translation>
    </message>
    <message>
        <source>The next run uses the built-in firmware.</source>
        <translation>Der nächste Lauf benutzt die eingebaute Firmware.</translation>
    </message>
    <message>
        <source>The next run uses your own ROM images.</source>
        <translation>Der nächste Lauf benutzt deine eigenen ROM-Abbilder.</translation>
    </message>
    <message>
        <source>Use My Own &amp;ROM Images…</source>
        <translation>Meine eigenen &amp;ROM-Abbilder benutzen…</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::RunMenu</name>
    <message>
        <source>Set or Remove Breakpoin&amp;t</source>
        <translation>&amp;Haltepunkt setzen oder entfernen</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Start</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>St&amp;opp</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>Schri&amp;tt</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>&amp;Zurück</translation>
    </message>
    <message>
        <source>Next &amp;Move</source>
        <translation>Nächster Zu&amp;g</translation>
    </message>
    <message>
        <source>Step a &amp;Line</source>
        <translation>Eine Zei&amp;le weiter</translation>
    </message>
    <message>
        <source>Step O&amp;ver GOSUB or CALL</source>
        <translation>GOS&amp;UB oder CALL am Stück ausführen</translation>
    </message>
    <message>
        <source>Step O&amp;ut of GOSUB or CALL</source>
        <translation>GOSUB oder CALL &amp;verlassen</translation>
    </message>
    <message>
        <source>&amp;Finish Loop</source>
        <translation>Schlei&amp;fe zu Ende ausführen</translation>
    </message>
    <message>
        <source>Run to &amp;Cursor</source>
        <translation>Bis zum &amp;Cursor ausführen</translation>
    </message>
    <message>
        <source>Previous &amp;Move</source>
        <translation>Voriger Zu&amp;g</translation>
    </message>
    <message>
        <source>Back a &amp;Line</source>
        <translation>Eine Zei&amp;le zurück</translation>
    </message>
    <message>
        <source>Back O&amp;ver GOSUB or CALL</source>
        <translation>GOS&amp;UB oder CALL am Stück zurück</translation>
    </message>
    <message>
        <source>Back O&amp;ut of GOSUB or CALL</source>
        <translation>GOSUB oder CALL rückwärts &amp;verlassen</translation>
    </message>
    <message>
        <source>Back to Be&amp;fore the Loop</source>
        <translation>Zurück vor die Schlei&amp;fe</translation>
    </message>
    <message>
        <source>Back to &amp;Cursor</source>
        <translation>Zurück zum &amp;Cursor</translation>
    </message>
    <message>
        <source>Back to the Last &amp;Breakpoint</source>
        <translation>Zurück zum letzten &amp;Haltepunkt</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::RunNumberControl</name>
    <message>
        <source>Run number</source>
        <translation>Laufnummer</translation>
    </message>
    <message>
        <source>The same number gives the same random maze. Type one, and press Enter to run it.</source>
        <translation>Dieselbe Nummer ergibt dasselbe Zufallslabyrinth. Tippe eine ein und starte sie mit Enter.</translation>
    </message>
    <message>
        <source>none</source>
        <comment>run number</comment>
        <translation>keine</translation>
    </message>
    <message>
        <source>Choices for the run number</source>
        <translation>Auswahl zur Laufnummer</translation>
    </message>
    <message>
        <source>New Run, Same Again and more</source>
        <translation>Neuer Lauf, Lauf wiederholen und mehr</translation>
    </message>
    <message>
        <source>&amp;New Run</source>
        <translation>&amp;Neuer Lauf</translation>
    </message>
    <message>
        <source>Same &amp;Again</source>
        <translation>Lauf &amp;wiederholen</translation>
    </message>
    <message>
        <source>Run as &amp;Just Switched On</source>
        <translation>Wie frisch &amp;eingeschaltet starten</translation>
    </message>
    <message>
        <source>&amp;Keep This Run Number</source>
        <translation>Diese Laufnu&amp;mmer behalten</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::RunStatus</name>
    <message>
        <source>Go On with Changes</source>
        <translation>Mit Änderungen weiter</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>You have changed the program since this run began.</source>
        <translation>Du hast das Programm geändert, seit dieser Lauf begonnen hat.</translation>
    </message>
    <message>
        <source>The run cannot go on like this.</source>
        <translation>So kann der Lauf nicht weitergehen.</translation>
    </message>
    <message>
        <source>The program cannot start.</source>
        <translation>Das Programm kann nicht starten.</translation>
    </message>
    <message>
        <source>The program has ended. Run starts it again, and Step Back shows how it got here.</source>
        <translation>Das Programm ist zu Ende. „Start“ startet es neu, und „Zurück“ zeigt, wie es hierher kam.</translation>
    </message>
    <message>
        <source>This is the start of the run.</source>
        <translation>Das ist der Anfang des Laufs.</translation>
    </message>
    <message>
        <source>The run goes on with your changed program.</source>
        <translation>Der Lauf geht mit deinem geänderten Programm weiter.</translation>
    </message>
    <message>
        <source>You changed the past, so a new future starts here. The old one is gone.</source>
        <translation>Du hast die Vergangenheit geändert, also beginnt hier eine neue Zukunft. Die alte ist weg.</translation>
    </message>
    <message>
        <source>The program is waiting for an answer. Type it on the screen.</source>
        <translation>Das Programm wartet auf eine Antwort. Tippe sie auf dem Bildschirm ein.</translation>
    </message>
    <message>
        <source>The program is waiting for a key. Press one, and then Next Move again.</source>
        <translation>Das Programm wartet auf eine Taste. Drücke eine und dann noch einmal „Nächster Zug“.</translation>
    </message>
    <message>
        <source>No walker has moved in ten minutes of the program&apos;s time, so the run is paused.</source>
        <translation>In zehn Minuten Programmzeit hat sich kein Wanderer bewegt, darum ist der Lauf angehalten.</translation>
    </message>
    <message>
        <source>%1: the breakpoint&apos;s condition has no value. %2</source>
        <translation>%1: Die Bedingung des Haltepunkts hat keinen Wert. %2</translation>
    </message>
    <message>
        <source>%1 has just been set to %2.</source>
        <translation>%1 wurde gerade auf %2 gesetzt.</translation>
    </message>
    <message>
        <source>%1: paused at a breakpoint.</source>
        <translation>%1: an einem Haltepunkt angehalten.</translation>
    </message>
    <message>
        <source>Show Me Where</source>
        <translation>Zeig mir, wo</translation>
    </message>
    <message>
        <source>The list of problems says what is wrong.</source>
        <translation>Die Liste der Probleme sagt dir, was nicht stimmt.</translation>
    </message>
    <message>
        <source>%1, in the line that is marked in red</source>
        <translation>%1, in der rot markierten Zeile</translation>
    </message>
    <message>
        <source>Go to the Screen</source>
        <translation>Zum Bildschirm</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::SafetyCopies</name>
    <message>
        <source>The file is from a newer version of Tenprint.</source>
        <translation>Die Datei stammt von einer neueren Version von Tenprint.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Die Datei ist beschädigt.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::SearchForm</name>
    <message>
        <source>Searching</source>
        <translation>Suche läuft</translation>
    </message>
    <message>
        <source>Mazes tried: %L1</source>
        <translation>Getestete Labyrinthe: %L1</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Reihen</translation>
    </message>
    <message>
        <source>Columns and rows:</source>
        <translation>Spalten und Reihen:</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Chance of /:</source>
        <translation>Chance für /:</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>The same number always gives the same mazes. Searching again takes the next number.</source>
        <translation>Dieselbe Nummer ergibt immer dieselben Labyrinthe. Eine neue Suche nimmt die nächste Nummer.</translation>
    </message>
    <message>
        <source>Series:</source>
        <translation>Serie:</translation>
    </message>
    <message>
        <source>The most mazes to try</source>
        <translation>Höchstens so viele Labyrinthe testen</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Suchen</translation>
    </message>
    <message>
        <source>Mazes to try:</source>
        <translation>Versuche:</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>Look for:</source>
        <translation>Suche nach:</translation>
    </message>
    <message>
        <source>And also:</source>
        <translation>Und außerdem:</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::Sound</name>
    <message>
        <source>Mute</source>
        <translation>Ton aus</translation>
    </message>
    <message>
        <source>Keep programs silent. Tenprint remembers this.</source>
        <translation>Programme bleiben stumm. Tenprint merkt sich das.</translation>
    </message>
    <message>
        <source>Mut&amp;e Sound</source>
        <translation>Ton &amp;aus</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::SpeedControl</name>
    <message>
        <source>Speed: flat out</source>
        <translation>Tempo: Vollgas</translation>
    </message>
    <message>
        <source>Speed: true pace</source>
        <translation>Tempo: Original</translation>
    </message>
    <message>
        <source>Speed: %1 × true pace</source>
        <translation>Tempo: %1 × Original</translation>
    </message>
    <message>
        <source>Speed: one statement a second</source>
        <translation>Tempo: eine Anweisung pro Sekunde</translation>
    </message>
    <message numerus="yes">
        <source>Speed: %n statements a second</source>
        <translation>
            <numerusform>Tempo: %n Anweisung pro Sekunde</numerusform>
            <numerusform>Tempo: %n Anweisungen pro Sekunde</numerusform>
        </translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::StackPanel</name>
    <message>
        <source>Stack</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Noch offen</translation>
    </message>
    <message>
        <source>No GOSUB, CALL or loop is open.</source>
        <translation>Kein GOSUB, kein CALL und keine Schleife ist offen.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::StudentChooser</name>
    <message>
        <source>Workbook of:</source>
        <translation>Heft von:</translation>
    </message>
    <message>
        <source>Choose your name</source>
        <translation>Wähle deinen Namen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>More about my workbook</source>
        <translation>Mehr zu meinem Heft</translation>
    </message>
    <message>
        <source>I Am Someone Else…</source>
        <translation>Ich bin jemand anderes…</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::StudentPage</name>
    <message>
        <source>Cases</source>
        <translation>Testfälle</translation>
    </message>
    <message>
        <source>The program passes every case.</source>
        <translation>Das Programm besteht jeden Fall.</translation>
    </message>
    <message>
        <source>The program passes this case.</source>
        <translation>Das Programm besteht diesen Fall.</translation>
    </message>
    <message>
        <source>Show the Run</source>
        <translation>Lauf zeigen</translation>
    </message>
    <message>
        <source>Open in the Editor</source>
        <translation>Im Editor öffnen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>All Files</source>
        <translation>Alle Dateien</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::Students</name>
    <message>
        <source>&amp;My Workbook</source>
        <translation>&amp;Mein Heft</translation>
    </message>
    <message>
        <source>&amp;Save a Copy to Take Home…</source>
        <translation>Kopie für zu Hause &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Open a Copy…</source>
        <translation>&amp;Kopie öffnen…</translation>
    </message>
    <message>
        <source>Open a Copy</source>
        <translation>Kopie öffnen</translation>
    </message>
    <message>
        <source>Change My &amp;Name…</source>
        <translation>Meinen &amp;Namen ändern…</translation>
    </message>
    <message>
        <source>Show Its &amp;Folder</source>
        <translation>&amp;Ordner zeigen</translation>
    </message>
    <message>
        <source>Workbooks are kept in %1.</source>
        <translation>Die Hefte liegen in %1.</translation>
    </message>
    <message>
        <source>Who Are You?</source>
        <translation>Wer bist du?</translation>
    </message>
    <message>
        <source>Choose your name, or type it if it is not there:</source>
        <translation>Wähle deinen Namen, oder tippe ihn ein, wenn er fehlt:</translation>
    </message>
    <message>
        <source>You get a workbook of your own. Your first and last name:</source>
        <translation>Du bekommst ein eigenes Heft. Dein Vor- und Nachname:</translation>
    </message>
    <message>
        <source>Change My Name</source>
        <translation>Meinen Namen ändern</translation>
    </message>
    <message>
        <source>Your name, as your teacher knows it:</source>
        <translation>Dein Name, wie deine Lehrkraft ihn kennt:</translation>
    </message>
    <message>
        <source>Whose Workbook?</source>
        <translation>Wessen Heft?</translation>
    </message>
    <message>
        <source>Mine Too: Join Them</source>
        <translation>Auch mir: zusammenführen</translation>
    </message>
    <message>
        <source>Another Student&apos;s</source>
        <translation>Jemand anderem</translation>
    </message>
    <message>
        <source>Only Look</source>
        <translation>Nur ansehen</translation>
    </message>
    <message>
        <source>This workbook has the name %1. Whose is it?</source>
        <translation>Dieses Heft trägt den Namen %1. Wem gehört es?</translation>
    </message>
    <message>
        <source>Yours has the name %1. To join the two, first give them the same name.</source>
        <translation>Deines trägt den Namen %1. Um beide zu vereinen, gib ihnen zuerst denselben Namen.</translation>
    </message>
    <message>
        <source>Joining two workbooks cannot be undone.</source>
        <translation>Das Vereinen zweier Hefte lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>If it is yours, your work on this computer will be saved in it too.</source>
        <translation>Wenn es deines ist, wird deine Arbeit an diesem Computer auch darin gespeichert.</translation>
    </message>
    <message>
        <source>It Is Mine</source>
        <translation>Es ist meines</translation>
    </message>
    <message>
        <source>This is the workbook of %1. Is the work in it yours?</source>
        <translation>Das ist das Heft von %1. Ist die Arbeit darin von dir?</translation>
    </message>
    <message>
        <source>If you are someone else, %1 keeps it, and you get your own as %2.</source>
        <translation>Wenn du jemand anderes bist, behält %1 es, und du bekommst als %2 dein eigenes.</translation>
    </message>
    <message>
        <source>I Am Someone Else</source>
        <translation>Ich bin jemand anderes</translation>
    </message>
    <message>
        <source>It Is Mine: Change the Name</source>
        <translation>Sie ist von mir: Namen ändern</translation>
    </message>
    <message>
        <source>I Am %1</source>
        <translation>Ich bin %1</translation>
    </message>
    <message>
        <source>%1 has a workbook already. If that is you, go to it, and %2 keeps this one.</source>
        <translation>%1 hat schon ein Heft. Wenn du das bist, geh dorthin, und %2 behält dieses.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::TakeOverBar</name>
    <message>
        <source>Take It Over</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>No, Thanks</source>
        <translation>Nein, danke</translation>
    </message>
    <message>
        <source>The program in the C64 is no longer the one in the editor.</source>
        <translation>Das Programm im C64 ist nicht mehr dasselbe wie im Editor.</translation>
    </message>
    <message>
        <source>The editor&apos;s text had changed too, so the C64&apos;s program has a tab of its own.</source>
        <translation>Auch der Text im Editor war geändert. Deshalb hat das Programm des C64 einen eigenen Tab.</translation>
    </message>
    <message>
        <source>The editor now has the C64&apos;s program. Undo brings the old text back.</source>
        <translation>Im Editor steht jetzt das Programm des C64. „Rückgängig“ holt den alten Text zurück.</translation>
    </message>
    <message>
        <source>%1 from the C64</source>
        <comment>file name</comment>
        <translation>%1 vom C64</translation>
    </message>
    <message>
        <source>Earlier, the C64 had a program that the editor does not have.</source>
        <translation>Der C64 hatte vorhin ein Programm, das der Editor nicht hat.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::TaskPages</name>
    <message>
        <source>Your own answer, for trying the cases. Students never get it.</source>
        <translation>Deine eigene Lösung, um die Testfälle auszuprobieren. Die Klasse bekommt sie nie.</translation>
    </message>
    <message>
        <source>Give your solution first.</source>
        <translation>Gib zuerst deine Lösung an.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::Timeline</name>
    <message>
        <source>The walker moves</source>
        <translation>Der Wanderer zieht</translation>
    </message>
    <message>
        <source>A key is pressed</source>
        <translation>Eine Taste wird gedrückt</translation>
    </message>
    <message>
        <source>You change something</source>
        <translation>Du änderst etwas</translation>
    </message>
    <message>
        <source>A breakpoint</source>
        <translation>Ein Haltepunkt</translation>
    </message>
    <message>
        <source>The program ends</source>
        <translation>Das Programm endet</translation>
    </message>
    <message>
        <source>An error</source>
        <translation>Ein Fehler</translation>
    </message>
    <message>
        <source>Timeline of the run</source>
        <translation>Zeitleiste des Laufs</translation>
    </message>
    <message>
        <source>&amp;Start the Selection at This Step</source>
        <translation>Auswahl bei diesem Schritt &amp;beginnen</translation>
    </message>
    <message>
        <source>&amp;End the Selection at This Step</source>
        <translation>Auswahl bei diesem Schritt b&amp;eenden</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>Drag to go through the run. Hold Shift to select a part of it for a GIF.</source>
        <translation>Ziehe, um durch den Lauf zu gehen. Mit gedrückter Umschalttaste wählst du einen Teil für ein GIF aus.</translation>
    </message>
    <message>
        <source>Pressed: %1</source>
        <translation>Gedrückt: %1</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::TimelineBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>Fortschritt der Suche</translation>
    </message>
    <message>
        <source>Press Run or Step to begin.</source>
        <translation>Drücke „Start“ oder „Schritt“.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::TracePanel</name>
    <message>
        <source>Every step</source>
        <translation>Jeder Schritt</translation>
    </message>
    <message>
        <source>Variables to trace</source>
        <translation>Variablen für die Tabelle</translation>
    </message>
    <message>
        <source>All variables, or for example X, Y, DIR</source>
        <translation>Alle Variablen, oder zum Beispiel X, Y, DIR</translation>
    </message>
    <message>
        <source>Also show the steps that change none of these variables.</source>
        <translation>Auch die Schritte zeigen, die keine dieser Variablen ändern.</translation>
    </message>
    <message>
        <source>Start Here</source>
        <translation>Ab hier</translation>
    </message>
    <message>
        <source>Begin the table at the step where the run is now.</source>
        <translation>Die Tabelle bei dem Schritt beginnen, bei dem der Lauf gerade ist.</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Als CSV…</translation>
    </message>
    <message>
        <source>Trace table</source>
        <translation>Ablauftabelle</translation>
    </message>
    <message>
        <source>The table ends after %1 rows. Start Here shows a later part.</source>
        <translation>Die Tabelle endet nach %1 Zeilen. „Ab hier“ zeigt einen späteren Teil.</translation>
    </message>
    <message>
        <source>Export the Trace Table</source>
        <translation>Ablauftabelle exportieren</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tabellen</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::UnfoldPanel</name>
    <message>
        <source>The next statement, one operation at a time</source>
        <translation>Die nächste Anweisung, Rechenschritt für Rechenschritt</translation>
    </message>
    <message>
        <source>Pause before a statement to see it worked out, one operation at a time.</source>
        <translation>Halte vor einer Anweisung an, dann siehst du sie Rechenschritt für Rechenschritt.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::VariablesView</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>The last step made it.</source>
        <translation>Der letzte Schritt hat sie angelegt.</translation>
    </message>
    <message>
        <source>Before the last step it was %1</source>
        <translation>Vor dem letzten Schritt war der Wert %1</translation>
    </message>
    <message>
        <source>The last step changed an element.</source>
        <translation>Der letzte Schritt hat ein Element geändert.</translation>
    </message>
    <message>
        <source>Variables appear here when the program sets them.</source>
        <translation>Hier erscheinen Variablen, sobald das Programm sie setzt.</translation>
    </message>
    <message>
        <source>What the walker senses. Each name begins with MAZE.</source>
        <translation>Was der Wanderer wahrnimmt. Jeder Name beginnt mit MAZE.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::VersionsDialog</name>
    <message>
        <source>Bring This One Back</source>
        <translation>Diese zurückholen</translation>
    </message>
    <message>
        <source>Earlier Versions: %1</source>
        <translation>Frühere Fassungen: %1</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Fassungen</translation>
    </message>
    <message>
        <source>Each time you press Check, your program is kept here. Bringing one back loses nothing.</source>
        <translation>Bei jedem „Prüfen“ wird dein Programm hier aufbewahrt. Beim Zurückholen geht nichts verloren.</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>Before it was replaced</source>
        <translation>Vor dem Ersetzen</translation>
    </message>
    <message>
        <source>Changed in two places</source>
        <translation>An zwei Orten geändert</translation>
    </message>
    <message>
        <source>Not yet right</source>
        <translation>Noch nicht richtig</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>%1 (in the editor)</source>
        <translation>%1 (im Editor)</translation>
    </message>
    <message>
        <source>Passed the harder task</source>
        <translation>Schwerere Aufgabe bestanden</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::WalkerDrawing</name>
    <message>
        <source>Close-up of the walker&apos;s cell</source>
        <translation>Das Feld des Wanderers aus der Nähe</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Kompass</translation>
    </message>
    <message>
        <source>The walker&apos;s cell, close up. The dotted arrow shows how it came in, and the solid one where it is heading.</source>
        <translation>Das Feld des Wanderers aus der Nähe. Der gepunktete Pfeil zeigt, wie er hereinkam, der durchgezogene, wohin er geht.</translation>
    </message>
    <message>
        <source>The needle points where the walker is heading.</source>
        <translation>Die Nadel zeigt, wohin der Wanderer geht.</translation>
    </message>
    <message>
        <source>N E S W</source>
        <extracomment>The compass points north, east, south and west, each as one letter.</extracomment>
        <translation>N O S W</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::WalkerVariablesButton</name>
    <message>
        <source>Choose the variables that hold the walker&apos;s place and direction</source>
        <translation>Wähle die Variablen, in denen Ort und Richtung des Wanderers stehen</translation>
    </message>
    <message>
        <source>The Walker&apos;s Variables</source>
        <translation>Die Variablen des Wanderers</translation>
    </message>
    <message>
        <source>The direction is 0 for left, 1 for right, 2 for up and 3 for down. If the program does not use all three variables, the panel follows a character that moves from cell to cell.</source>
        <translation>Die Richtung ist 0 für links, 1 für rechts, 2 für oben und 3 für unten. Wenn das Programm nicht alle drei Variablen benutzt, folgt der Bereich einem Zeichen, das von Feld zu Feld wandert.</translation>
    </message>
    <message>
        <source>&amp;Column:</source>
        <translation>&amp;Spalte:</translation>
    </message>
    <message>
        <source>&amp;Row:</source>
        <translation>&amp;Reihe:</translation>
    </message>
    <message>
        <source>&amp;Direction:</source>
        <translation>R&amp;ichtung:</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::WalkerView</name>
    <message>
        <source>When the program moves a walker, you can follow it here.</source>
        <translation>Wenn das Programm einen Wanderer bewegt, kannst du ihm hier folgen.</translation>
    </message>
    <message>
        <source>At column %1, row %2.</source>
        <translation>In Spalte %1, Reihe %2.</translation>
    </message>
    <message>
        <source>It came from the south.</source>
        <translation>Er kam von Süden.</translation>
    </message>
    <message>
        <source>It came from the west.</source>
        <translation>Er kam von Westen.</translation>
    </message>
    <message>
        <source>It came from the north.</source>
        <translation>Er kam von Norden.</translation>
    </message>
    <message>
        <source>It came from the east.</source>
        <translation>Er kam von Osten.</translation>
    </message>
    <message>
        <source>Heading north (up).</source>
        <translation>Richtung Norden (oben).</translation>
    </message>
    <message>
        <source>Heading east (right).</source>
        <translation>Richtung Osten (rechts).</translation>
    </message>
    <message>
        <source>Heading south (down).</source>
        <translation>Richtung Süden (unten).</translation>
    </message>
    <message>
        <source>Heading west (left).</source>
        <translation>Richtung Westen (links).</translation>
    </message>
    <message>
        <source>Bump! It tried to go %1.</source>
        <translation>Rums! Er wollte nach %1.</translation>
    </message>
    <message>
        <source>Locked door: %1.</source>
        <translation>Verschlossene Tür: %1.</translation>
    </message>
    <message>
        <source>Walls: %1.</source>
        <translation>Wände: %1.</translation>
    </message>
    <message>
        <source>It has a key.</source>
        <translation>Er hat einen Schlüssel.</translation>
    </message>
    <message>
        <source>The variables have moved on, but the screen has not yet.</source>
        <translation>Die Variablen sind schon weiter, der Bildschirm noch nicht.</translation>
    </message>
    <message>
        <source>It is above the wall %1.</source>
        <translation>Er ist über der Wand %1.</translation>
    </message>
    <message>
        <source>It is below the wall %1.</source>
        <translation>Er ist unter der Wand %1.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::WatchesPanel</name>
    <message>
        <source>Watches</source>
        <translation>Beobachten</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Ausdruck</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Expression to watch</source>
        <translation>Ausdruck zum Beobachten</translation>
    </message>
    <message>
        <source>Type an expression, such as X + 1, and press Enter</source>
        <translation>Tippe einen Ausdruck wie X + 1 und drücke Enter</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Entfernen</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::WelcomePage</name>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>Recent Files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Learn to program with mazes. Watch every step, and go back whenever you like.</source>
        <translation>Lerne mit Labyrinthen programmieren. Schau dir jeden Schritt an und geh zurück, wann immer du willst.</translation>
    </message>
    <message>
        <source>Go On: %1</source>
        <translation>Weiter: %1</translation>
    </message>
    <message>
        <source>Start the First Lesson</source>
        <translation>Erste Lektion starten</translation>
    </message>
    <message>
        <source>The files that you open or save will be listed here.</source>
        <translation>Hier erscheinen die Dateien, die du öffnest oder speicherst.</translation>
    </message>
    <message>
        <source>New %1 Program</source>
        <translation>Neues %1-Programm</translation>
    </message>
    <message>
        <source>%1 (begun)</source>
        <translation>%1 (begonnen)</translation>
    </message>
    <message>
        <source>First choose your name above</source>
        <translation>Wähle zuerst oben deinen Namen</translation>
    </message>
    <message>
        <source>No lessons were found in: %1</source>
        <translation>Hier wurden keine Lektionen gefunden: %1</translation>
    </message>
    <message>
        <source>Passed: %1 of %2</source>
        <translation>Bestanden: %1 von %2</translation>
    </message>
    <message>
        <source>Courses</source>
        <translation>Kurse</translation>
    </message>
    <message>
        <source>Add a Folder of Lessons…</source>
        <translation>Ordner mit Lektionen hinzufügen…</translation>
    </message>
    <message>
        <source>Put “%1” First</source>
        <translation>„%1“ an den Anfang stellen</translation>
    </message>
    <message>
        <source>Take “%1” Off the List</source>
        <translation>„%1“ von der Liste nehmen</translation>
    </message>
    <message>
        <source>Hide the Examples</source>
        <translation>Beispiele ausblenden</translation>
    </message>
    <message>
        <source>Passed the harder task</source>
        <translation>Schwerere Aufgabe bestanden</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::WhyPanel</name>
    <message>
        <source>Go to where the run was when you asked.</source>
        <translation>Dorthin gehen, wo der Lauf war, als du gefragt hast.</translation>
    </message>
    <message>
        <source>Causes, nearest first</source>
        <translation>Ursachen, die nächste zuerst</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche läuft…</translation>
    </message>
    <message>
        <source>Right-click a variable, a line or something on the screen, and choose “Why?”</source>
        <translation>Klicke mit rechts auf eine Variable, eine Zeile oder etwas auf dem Bildschirm und wähle „Warum?“</translation>
    </message>
    <message>
        <source>Nothing has run yet.</source>
        <translation>Es ist noch nichts gelaufen.</translation>
    </message>
    <message>
        <source>The search was canceled.</source>
        <translation>Die Suche wurde abgebrochen.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>Why %1?</source>
        <translation>Warum %1?</translation>
    </message>
    <message>
        <source>Where I Asked</source>
        <translation>Zur Frage</translation>
    </message>
    <message>
        <source>This is just before it happened. Press Step to see it.</source>
        <translation>Das ist kurz bevor es geschah. Drücke „Schritt“, um es zu sehen.</translation>
    </message>
</context>
<context>
    <name>tenprint::listing::Text</name>
    <message>
        <source>A name is a letter from A to Z, and then letters and digits.</source>
        <translation>Ein Name beginnt mit einem Buchstaben von A bis Z. Danach folgen Buchstaben und Ziffern.</translation>
    </message>
    <message>
        <source>The new name must end like the old one, since $ and % say what a variable holds.</source>
        <translation>Der neue Name muss wie der alte enden, denn $ und % sagen, was eine Variable enthält.</translation>
    </message>
    <message>
        <source>%1 has the keyword %2 in it, so it cannot be a name.</source>
        <translation>In %1 steckt das Schlüsselwort %2, deshalb geht es nicht als Name.</translation>
    </message>
    <message>
        <source>The C64 reads only the first two characters of a name, and it keeps %1 for itself.</source>
        <translation>Der C64 liest nur die ersten zwei Zeichen eines Namens, und %1 braucht er selbst.</translation>
    </message>
    <message>
        <source>The C64 reads only the first two characters of a name, so it would take %1 for %2, which the program already uses.</source>
        <translation>Der C64 liest nur die ersten zwei Zeichen eines Namens. Er würde %1 für %2 halten, und das benutzt das Programm schon.</translation>
    </message>
    <message>
        <source>There is no variable here. Put the cursor on the name that you want to change.</source>
        <translation>Hier ist keine Variable. Setze den Cursor auf den Namen, den du ändern willst.</translation>
    </message>
    <message>
        <source>%1 belongs to the C64, so it cannot be renamed.</source>
        <translation>%1 gehört dem C64 und lässt sich nicht umbenennen.</translation>
    </message>
    <message>
        <source>Line %1 has an error that may hide a use of this name. Put that right first.</source>
        <translation>Zeile %1 hat einen Fehler, hinter dem sich dieser Name verstecken könnte. Behebe ihn zuerst.</translation>
    </message>
    <message>
        <source>More messages will show once these are dealt with: %1 in all.</source>
        <translation>Weitere Meldungen erscheinen, wenn diese erledigt sind. Insgesamt sind es %1.</translation>
    </message>
    <message>
        <source>A jump needs a line number in digits, and without one it goes to line 0. To choose a line with a variable, write ON A GOTO 100,200.</source>
        <translation>Ein Sprung braucht eine Zeilennummer in Ziffern, sonst geht er zu Zeile 0. Um die Zeile mit einer Variablen zu wählen, schreib ON A GOTO 100,200.</translation>
    </message>
    <message>
        <source>The C64 skips this without running it. Put a colon between two statements.</source>
        <translation>Das überspringt der C64, ohne es auszuführen. Setze zwischen zwei Anweisungen einen Doppelpunkt.</translation>
    </message>
    <message>
        <source>There is no GOSUB for this RETURN to go back to.</source>
        <translation>Es gibt kein GOSUB, zu dem dieses RETURN zurückkehren könnte.</translation>
    </message>
    <message>
        <source>There is no DATA for this READ to take.</source>
        <translation>Es gibt kein DATA für dieses READ.</translation>
    </message>
    <message>
        <source>There is no FOR for this NEXT.</source>
        <translation>Es gibt kein FOR für dieses NEXT.</translation>
    </message>
    <message>
        <source>There is no NEXT for this FOR, so the loop runs only once.</source>
        <translation>Es gibt kein NEXT für dieses FOR, also läuft die Schleife nur einmal.</translation>
    </message>
    <message>
        <source>This can never run, because the statement before it leaves the line.</source>
        <translation>Das wird nie ausgeführt, weil die Anweisung davor die Zeile verlässt.</translation>
    </message>
    <message>
        <source>Line %1 can never run: the program does not go on to it, and nothing that runs jumps to it.</source>
        <translation>Zeile %1 wird nie ausgeführt: Das Programm läuft nicht bis dorthin weiter, und nichts, was läuft, springt dorthin.</translation>
    </message>
    <message>
        <source>The C64 has no %1. PRINT &quot;{clr}&quot;; clears the screen.</source>
        <translation>Der C64 kennt kein %1. PRINT &quot;{clr}&quot;; löscht den Bildschirm.</translation>
    </message>
    <message>
        <source>The C64 has no %1. Put the other case on the next line, and end the IF line with a GOTO that jumps over it.</source>
        <translation>Der C64 kennt kein %1. Schreib den anderen Fall in die nächste Zeile und beende die IF-Zeile mit einem GOTO, das ihn überspringt.</translation>
    </message>
    <message>
        <source>The C64 has no %1. An IF reaches to the end of its line, so put its statements there, with colons between them.</source>
        <translation>Der C64 kennt kein %1. Ein IF reicht bis zum Ende seiner Zeile. Schreib seine Anweisungen dorthin, mit Doppelpunkten dazwischen.</translation>
    </message>
    <message>
        <source>The C64 has no %1. Start the loop with an IF that jumps past it when it is done, and end it with a GOTO back to that IF.</source>
        <translation>Der C64 kennt kein %1. Beginne die Schleife mit einem IF, das hinter sie springt, wenn sie fertig ist, und beende sie mit einem GOTO zurück zu diesem IF.</translation>
    </message>
    <message>
        <source>The C64 has no %1. End the loop with an IF that jumps back, as in IF A&lt;10 THEN 100, or count with FOR and NEXT.</source>
        <translation>Der C64 kennt kein %1. Beende die Schleife mit einem IF, das zurückspringt, wie in IF A&lt;10 THEN 100, oder zähle mit FOR und NEXT.</translation>
    </message>
    <message>
        <source>The C64 has no %1. POKE 214,Y:POKE 211,X:SYS 58732 moves the cursor to row Y and column X, counted from 0.</source>
        <translation>Der C64 kennt kein %1. POKE 214,Y:POKE 211,X:SYS 58732 setzt den Cursor auf Reihe Y und Spalte X, ab 0 gezählt.</translation>
    </message>
    <message>
        <source>The C64 has no %1. The remainder of A divided by B is A-B*INT(A/B).</source>
        <translation>Der C64 kennt kein %1. Der Rest von A geteilt durch B ist A-B*INT(A/B).</translation>
    </message>
    <message>
        <source>The C64 has no %1. Write (A OR B) AND NOT (A AND B).</source>
        <translation>Der C64 kennt kein %1. Schreib (A OR B) AND NOT (A AND B).</translation>
    </message>
    <message>
        <source>The C64 has no %1. With a color C from 0 to 15, POKE 646,C colors the text, POKE 53281,C the background and POKE 53280,C the border.</source>
        <translation>Der C64 kennt kein %1. Mit einer Farbe C von 0 bis 15 färbt POKE 646,C den Text, POKE 53281,C den Hintergrund und POKE 53280,C den Rahmen.</translation>
    </message>
    <message>
        <source>The C64 has no %1. X=RND(-TI) starts the random numbers from the clock.</source>
        <translation>Der C64 kennt kein %1. X=RND(-TI) startet die Zufallszahlen mit der Uhr.</translation>
    </message>
    <message>
        <source>The C64 has no %1. FOR T=1 TO 1000:NEXT waits about a second.</source>
        <translation>Der C64 kennt kein %1. FOR T=1 TO 1000:NEXT wartet etwa eine Sekunde.</translation>
    </message>
    <message>
        <source>The C64 has no %1. Use a third variable: T=A:A=B:B=T.</source>
        <translation>Der C64 kennt kein %1. Nimm eine dritte Variable: T=A:A=B:B=T.</translation>
    </message>
    <message>
        <source>The C64 has no %1. GET K$ reads a key, and gives &quot;&quot; if none was pressed.</source>
        <translation>Der C64 kennt kein %1. GET K$ liest eine Taste und ergibt &quot;&quot;, wenn keine gedrückt wurde.</translation>
    </message>
    <message>
        <source>The C64 has no %1. Try each place with a FOR loop, and compare with MID$.</source>
        <translation>Der C64 kennt kein %1. Geh alle Stellen mit einer FOR-Schleife durch und vergleiche mit MID$.</translation>
    </message>
    <message>
        <source>The C64 has no %1. Build the text in a FOR loop, or cut it from a longer one with LEFT$.</source>
        <translation>Der C64 kennt kein %1. Bau den Text in einer FOR-Schleife auf oder schneide ihn mit LEFT$ aus einem längeren aus.</translation>
    </message>
    <message>
        <source>The C64 has no %1. INT(X*100+.5)/100 rounds to two places, and TAB( lines numbers up.</source>
        <translation>Der C64 kennt kein %1. INT(X*100+.5)/100 rundet auf zwei Stellen, und TAB( stellt Zahlen untereinander.</translation>
    </message>
    <message>
        <source>This character could not be read. Type it again, or save the file as UTF-8.</source>
        <translation>Dieses Zeichen war nicht lesbar. Tippe es neu oder speichere die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>There is an invisible character here (%1) that the C64 does not have. Delete it.</source>
        <translation>Hier steht ein unsichtbares Zeichen (%1), das der C64 nicht hat. Lösche es.</translation>
    </message>
    <message>
        <source>The C64 has no “%1”. Write %2 instead.</source>
        <translation>Der C64 kennt kein „%1“. Schreib stattdessen %2.</translation>
    </message>
    <message>
        <source>The C64 has no “%1” (%2). Use another character.</source>
        <translation>Der C64 kennt kein „%1“ (%2). Nimm ein anderes Zeichen.</translation>
    </message>
    <message>
        <source>%1 is no key. Codes go from {0} to {255}, or from {$00} to {$ff}.</source>
        <translation>%1 ist keine Taste. Die Codes gehen von {0} bis {255} oder von {$00} bis {$ff}.</translation>
    </message>
    <message>
        <source>No key is called %1. Braces hold a key&apos;s name, such as {clr} or {down}.</source>
        <translation>Keine Taste heißt %1. In geschweiften Klammern steht der Name einer Taste, etwa {clr} oder {down}.</translation>
    </message>
    <message>
        <source>No key is called %1. The nearest name is %2.</source>
        <translation>Keine Taste heißt %1. Am ähnlichsten ist %2.</translation>
    </message>
    <message>
        <source>No key is called %1. Did you mean %2?</source>
        <translation>Keine Taste heißt %1. Meinst du %2?</translation>
    </message>
    <message>
        <source>This { has no } after it. Braces hold a key&apos;s name, such as {clr} or {down}.</source>
        <translation>Nach dieser { fehlt die }. In geschweiften Klammern steht der Name einer Taste, etwa {clr} oder {down}.</translation>
    </message>
    <message>
        <source>A key can be repeated 1 to 255 times, not as in %1.</source>
        <translation>Eine Taste lässt sich 1- bis 255-mal wiederholen, nicht wie in %1.</translation>
    </message>
    <message>
        <source>This line is longer than the C64&apos;s whole memory.</source>
        <translation>Diese Zeile ist länger als der ganze Speicher des C64.</translation>
    </message>
    <message>
        <source>%1 is a keyword, so it cannot be the name of a variable. Choose another name.</source>
        <translation>%1 ist ein Schlüsselwort und geht deshalb nicht als Name einer Variablen. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 has the keyword %2 in it. The C64 finds keywords even inside a name, so choose another name.</source>
        <translation>In %1 steckt das Schlüsselwort %2. Der C64 findet Schlüsselwörter sogar mitten in Namen. Wähle also einen anderen.</translation>
    </message>
    <message>
        <source>This line has no number. Give it one, or join it to the line above if it is the rest of that line.</source>
        <translation>Diese Zeile hat keine Nummer. Gib ihr eine, oder häng sie an die Zeile darüber, wenn sie dazugehört.</translation>
    </message>
    <message>
        <source>This line has no number. Start it with one, such as 10, or with ; if it is a title or a comment.</source>
        <translation>Diese Zeile hat keine Nummer. Beginne sie mit einer, etwa 10, oder mit ; wenn sie ein Titel oder Kommentar ist.</translation>
    </message>
    <message>
        <source>Make it a comment</source>
        <translation>Zum Kommentar machen</translation>
    </message>
    <message>
        <source>Line numbers go up to 63999.</source>
        <translation>Zeilennummern gehen bis 63999.</translation>
    </message>
    <message numerus="yes">
        <source>This line takes %n bytes, and a C64 allows 255. Split it into shorter lines.</source>
        <translation>
            <numerusform>Diese Zeile braucht %n Byte, ein C64 erlaubt aber nur 255. Teile sie in kürzere Zeilen auf.</numerusform>
            <numerusform>Diese Zeile braucht %n Bytes, ein C64 erlaubt aber nur 255. Teile sie in kürzere Zeilen auf.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This line has %n characters. It runs, but on a real C64 you can type only 80 in a line.</source>
        <translation>
            <numerusform>Diese Zeile hat %n Zeichen. Sie läuft, aber an einem echten C64 kannst du nur 80 pro Zeile tippen.</numerusform>
            <numerusform>Diese Zeile hat %n Zeichen. Sie läuft, aber an einem echten C64 kannst du nur 80 pro Zeile tippen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The C64 does not have this, so its own copy of the remark has a ? here.</source>
        <translation>Dieses Zeichen hat der C64 nicht. Bei ihm steht hier im Kommentar deshalb ein ?.</translation>
    </message>
    <message>
        <source>Code 0 marks the end of a line, so it cannot stand inside one. Use CHR$(0).</source>
        <translation>Code 0 markiert das Ende einer Zeile und darf deshalb nicht mittendrin stehen. Nimm CHR$(0).</translation>
    </message>
    <message>
        <source>The C64 leaves out %1 here. Graphics and special keys belong between quotes.</source>
        <translation>Der C64 lässt %1 hier weg. Grafikzeichen und Sondertasten gehören in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This listing is in small letters, so a capital between quotes is a shifted key. “%1” will show graphics in place of its capitals.</source>
        <translation>Dieses Listing ist kleingeschrieben. Ein Großbuchstabe in Anführungszeichen ist deshalb eine Taste mit SHIFT. „%1“ zeigt Grafikzeichen statt der Großbuchstaben.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n errors in all.</source>
        <translation>
            <numerusform>Insgesamt gibt es %n Fehler.</numerusform>
            <numerusform>Insgesamt gibt es %n Fehler.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is empty: it has no program lines. A line starts with a number, as in 10 PRINT &quot;HELLO&quot;.</source>
        <translation>%1 ist leer und hat keine Programmzeilen. Eine Zeile beginnt mit einer Nummer, wie in 10 PRINT &quot;HALLO&quot;.</translation>
    </message>
    <message>
        <source>%1 is the C64&apos;s own report on files, and cannot be set. Choose another name.</source>
        <translation>%1 ist der Dateistatus des C64 und lässt sich nicht setzen. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>%1 is the C64&apos;s clock, and cannot be set. Choose another name, or reset the clock with TI$=&quot;000000&quot;.</source>
        <translation>%1 ist die Uhr des C64 und lässt sich nicht setzen. Wähle einen anderen Namen oder stell die Uhr mit TI$=&quot;000000&quot; zurück.</translation>
    </message>
    <message>
        <source>The C64 reads only the first two characters of a name, so %1 is really %2, its own report on files. Choose another name.</source>
        <translation>Der C64 liest nur die ersten zwei Zeichen eines Namens. %1 ist also eigentlich %2, sein Dateistatus. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>The C64 reads only the first two characters of a name, so %1 is really %2, its clock. Choose another name.</source>
        <translation>Der C64 liest nur die ersten zwei Zeichen eines Namens. %1 ist also eigentlich %2, seine Uhr. Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>The C64 reads only the first two characters of a name, so %1 is the same as %2 in line %3.</source>
        <translation>Der C64 liest nur die ersten zwei Zeichen eines Namens. %1 ist also dasselbe wie %2 in Zeile %3.</translation>
    </message>
    <message>
        <source>There is no DEF FN %1 that says what this function does.</source>
        <translation>Es gibt kein DEF FN %1, das sagt, was diese Funktion tut.</translation>
    </message>
    <message>
        <source>There is no FOR %1 for this NEXT.</source>
        <translation>Es gibt kein FOR %1 für dieses NEXT.</translation>
    </message>
    <message>
        <source>%1 is never given a value, so it is always empty.</source>
        <translation>%1 bekommt nie einen Wert und ist deshalb immer leer.</translation>
    </message>
    <message>
        <source>%1 is never given a value, so it is always 0.</source>
        <translation>%1 bekommt nie einen Wert und ist deshalb immer 0.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meinst du %1?</translation>
    </message>
    <message>
        <source>With a space before its bracket, the C64 takes %1 for an array.</source>
        <translation>Mit einem Leerzeichen vor der Klammer hält der C64 %1 für ein Array.</translation>
    </message>
    <message>
        <source>Rename to %1</source>
        <translation>In %1 umbenennen</translation>
    </message>
    <message>
        <source>The C64&apos;s memory is full at this line. A program can have 38,911 bytes.</source>
        <translation>Bei dieser Zeile ist der Speicher des C64 voll. Ein Programm darf 38.911 Bytes haben.</translation>
    </message>
    <message>
        <source>This line held part of a .prg file, but it has been changed and cannot be read.</source>
        <translation>Diese Zeile enthielt einen Teil einer .prg-Datei, wurde aber geändert und ist nicht mehr lesbar.</translation>
    </message>
    <message>
        <source>This line needs a newer version of Tenprint.</source>
        <translation>Diese Zeile braucht eine neuere Version von Tenprint.</translation>
    </message>
    <message>
        <source>A number by itself deletes that line, so line %1 (row %2 of the text) is left out.</source>
        <translation>Eine Nummer allein löscht diese Zeile, also fällt Zeile %1 (Textzeile %2) weg.</translation>
    </message>
    <message>
        <source>There is already a line %1 (row %2 of the text), and this one replaces it. To keep both, give one of them another number.</source>
        <translation>Es gibt schon eine Zeile %1 (Textzeile %2), und diese hier ersetzt sie. Um beide zu behalten, gib einer eine andere Nummer.</translation>
    </message>
    <message>
        <source>Line %1 stands after line %2 here, but it runs before it: the C64 goes by the numbers.</source>
        <translation>Zeile %1 steht hier nach Zeile %2, läuft aber vorher: Der C64 richtet sich nach den Nummern.</translation>
    </message>
    <message>
        <source>Sort the lines</source>
        <translation>Zeilen sortieren</translation>
    </message>
    <message>
        <source>These bytes do not fit in the C64&apos;s memory.</source>
        <translation>Diese Bytes passen nicht in den Speicher des C64.</translation>
    </message>
    <message>
        <source>These bytes were at address %1, and are now at %2, because what stands before them has changed its length. Machine code may not work there.</source>
        <translation>Diese Bytes lagen bei Adresse %1 und liegen jetzt bei %2, weil sich die Länge davor geändert hat. Maschinencode funktioniert dort vielleicht nicht.</translation>
    </message>
    <message>
        <source>This text is far too long for a C64 program.</source>
        <translation>Dieser Text ist viel zu lang für ein C64-Programm.</translation>
    </message>
    <message>
        <source>This is not a text file. If it is a tokenized C64 program, its name must end in .prg. If it is a listing, save it as plain text in UTF-8.</source>
        <translation>Das ist keine Textdatei. Wenn es ein Programm im C64-Format ist, muss der Name auf .prg enden. Wenn es ein Listing ist, speichere es als reinen Text in UTF-8.</translation>
    </message>
    <message>
        <source>Insert %1</source>
        <translation>%1 einfügen</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>In %1 ändern</translation>
    </message>
    <message>
        <source>%1 is empty: it holds no program.</source>
        <translation>%1 ist leer und enthält kein Programm.</translation>
    </message>
    <message>
        <source>%1 is too large for the memory of a C64.</source>
        <translation>%1 ist zu groß für den Speicher eines C64.</translation>
    </message>
    <message>
        <source>%1 is damaged: it ends in the middle of a line.</source>
        <translation>%1 ist beschädigt: Die Datei endet mitten in einer Zeile.</translation>
    </message>
    <message>
        <source>%1 is too large: a BASIC program can have 38,911 bytes.</source>
        <translation>%1 ist zu groß: Ein BASIC-Programm darf 38.911 Bytes haben.</translation>
    </message>
    <message>
        <source>Line numbers start at 0 or more, and go up in steps of 1 or more.</source>
        <translation>Zeilennummern beginnen bei 0 oder höher und steigen in Schritten von mindestens 1.</translation>
    </message>
    <message>
        <source>There are two lines with the number %1. Change or delete one of them first.</source>
        <translation>Es gibt zwei Zeilen mit der Nummer %1. Ändere oder lösche zuerst eine davon.</translation>
    </message>
    <message>
        <source>The numbers would pass 63999. Start lower, or take smaller steps.</source>
        <translation>Die Nummern würden über 63999 hinausgehen. Fang niedriger an oder nimm kleinere Schritte.</translation>
    </message>
    <message>
        <source>The new numbers would change the order of the lines at line %1. Choose another start, or take smaller steps.</source>
        <translation>Die neuen Nummern würden bei Zeile %1 die Reihenfolge ändern. Wähle einen anderen Anfang oder nimm kleinere Schritte.</translation>
    </message>
    <message>
        <source>Line %1 has an error that hides where it jumps to. Put that right first.</source>
        <translation>Zeile %1 hat einen Fehler, der verbirgt, wohin sie springt. Behebe ihn zuerst.</translation>
    </message>
    <message>
        <source>Line %1 jumps to line %2, which does not exist, but would after renumbering. Put that jump right first.</source>
        <translation>Zeile %1 springt zu Zeile %2. Die gibt es nicht, nach dem Nummerieren aber schon. Korrigiere zuerst diesen Sprung.</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>Neu nummerieren</translation>
    </message>
    <message>
        <source>A statement cannot start like this. Start with a keyword such as PRINT, or with a variable and =.</source>
        <translation>So kann eine Anweisung nicht anfangen. Beginne mit einem Schlüsselwort wie PRINT oder mit einer Variablen und =.</translation>
    </message>
    <message>
        <source>The statement is over before this. Put a colon between two statements.</source>
        <translation>Die Anweisung ist hier schon zu Ende. Setze zwischen zwei Anweisungen einen Doppelpunkt.</translation>
    </message>
    <message>
        <source>A value is missing here: a number, a variable, or text in quotes.</source>
        <translation>Hier fehlt ein Wert: eine Zahl, eine Variable oder Text in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The name of a variable is missing here. A name starts with a letter.</source>
        <translation>Hier fehlt der Name einer Variablen. Ein Name beginnt mit einem Buchstaben.</translation>
    </message>
    <message>
        <source>FOR and DEF FN need a plain number variable here, without % and without brackets.</source>
        <translation>FOR und DEF FN brauchen hier eine einfache Zahlenvariable, ohne % und ohne Klammern.</translation>
    </message>
    <message>
        <source>An = is missing here.</source>
        <translation>Hier fehlt ein =.</translation>
    </message>
    <message>
        <source>A ( is missing here.</source>
        <translation>Hier fehlt eine (.</translation>
    </message>
    <message>
        <source>A ) is missing here. Every ( needs its ).</source>
        <translation>Hier fehlt eine ). Jede ( braucht ihre ).</translation>
    </message>
    <message>
        <source>A comma and another value are missing here.</source>
        <translation>Hier fehlen ein Komma und ein weiterer Wert.</translation>
    </message>
    <message>
        <source>INPUT needs a semicolon between its question and its variable.</source>
        <translation>INPUT braucht ein Semikolon zwischen der Frage und der Variablen.</translation>
    </message>
    <message>
        <source>THEN is missing here, as in IF A=1 THEN PRINT A.</source>
        <translation>Hier fehlt THEN, wie in IF A=1 THEN PRINT A.</translation>
    </message>
    <message>
        <source>TO is missing here, as in FOR I=1 TO 10 or GO TO 100.</source>
        <translation>Hier fehlt TO, wie in FOR I=1 TO 10 oder GO TO 100.</translation>
    </message>
    <message>
        <source>ON needs GOTO or GOSUB here, as in ON A GOTO 100,200.</source>
        <translation>ON braucht hier GOTO oder GOSUB, wie in ON A GOTO 100,200.</translation>
    </message>
    <message>
        <source>FN is missing here, as in DEF FN D(X)=X*2.</source>
        <translation>Hier fehlt FN, wie in DEF FN D(X)=X*2.</translation>
    </message>
    <message>
        <source>A line number is missing here.</source>
        <translation>Hier fehlt eine Zeilennummer.</translation>
    </message>
    <message>
        <source>The C64 compares with =, &lt;, &gt;, &lt;=, &gt;= and &lt;&gt;. No sign is doubled.</source>
        <translation>Der C64 vergleicht mit =, &lt;, &gt;, &lt;=, &gt;= und &lt;&gt;. Kein Zeichen steht doppelt.</translation>
    </message>
    <message>
        <source>This is text, but a number is needed here. A variable for text ends in $, and VAL turns text into a number.</source>
        <translation>Das ist Text, aber hier muss eine Zahl stehen. Eine Variable für Text endet auf $, und VAL macht aus Text eine Zahl.</translation>
    </message>
    <message>
        <source>This is a number, but text is needed here. Text goes between quotes, and STR$ turns a number into text.</source>
        <translation>Das ist eine Zahl, aber hier muss Text stehen. Text steht in Anführungszeichen, und STR$ macht aus einer Zahl Text.</translation>
    </message>
    <message>
        <source>There are more brackets inside each other here than the C64 has room for.</source>
        <translation>Hier stecken mehr Klammern ineinander, als der C64 Platz hat.</translation>
    </message>
    <message>
        <source>This number is too large. The C64&apos;s numbers end at 1.70141183E+38.</source>
        <translation>Diese Zahl ist zu groß. Die Zahlen des C64 enden bei 1.70141183E+38.</translation>
    </message>
    <message>
        <source>Text and numbers are mixed up here.</source>
        <translation>Hier sind Text und Zahlen durcheinandergeraten.</translation>
    </message>
    <message>
        <source>The C64 does not understand this, and would stop with ?SYNTAX ERROR.</source>
        <translation>Das versteht der C64 nicht. Er würde mit ?SYNTAX ERROR stoppen.</translation>
    </message>
    <message>
        <source>The C64 has no %1 here. It writes %2.</source>
        <translation>Der C64 kennt hier kein %1. Bei ihm heißt es %2.</translation>
    </message>
    <message>
        <source>Text goes between double quotes, as in &quot;HELLO&quot;.</source>
        <translation>Text steht in doppelten Anführungszeichen, wie in &quot;HALLO&quot;.</translation>
    </message>
    <message>
        <source>On the C64, a remark starts with REM, not with an apostrophe.</source>
        <translation>Auf dem C64 beginnt ein Kommentar mit REM, nicht mit einem Apostroph.</translation>
    </message>
    <message>
        <source>The C64 does not know %1. Did you mean %2?</source>
        <translation>Der C64 kennt %1 nicht. Meinst du %2?</translation>
    </message>
    <message>
        <source>The C64 has no command %1. If it is a variable, an = must follow it.</source>
        <translation>Der C64 hat keinen Befehl %1. Wenn das eine Variable ist, muss ein = folgen.</translation>
    </message>
    <message>
        <source>This ) has no ( before it.</source>
        <translation>Vor dieser ) fehlt eine (.</translation>
    </message>
    <message>
        <source>This quote is never closed, so the text runs to the end of the line.</source>
        <translation>Dieses Anführungszeichen wird nie geschlossen, also reicht der Text bis zum Ende der Zeile.</translation>
    </message>
    <message>
        <source>This is the letter O. A number needs the digit 0.</source>
        <translation>Das ist der Buchstabe O. Eine Zahl braucht die Ziffer 0.</translation>
    </message>
    <message>
        <source>There is already a label %1. Give this one another name.</source>
        <translation>Es gibt schon eine Sprungmarke %1. Gib dieser einen anderen Namen.</translation>
    </message>
    <message>
        <source>There is no label %1 to go to.</source>
        <translation>Es gibt keine Sprungmarke %1.</translation>
    </message>
    <message>
        <source>Write the keys in braces</source>
        <translation>Tasten in geschweiften Klammern schreiben</translation>
    </message>
    <message>
        <source>The magazines Ahoy! and COMPUTE! name keys in square brackets. Here %1 is taken as it stands. For the key, write %2.</source>
        <translation>Die Zeitschriften Ahoy! und COMPUTE! nennen Tasten in eckigen Klammern. Hier gilt %1 als Text. Für die Taste schreib %2.</translation>
    </message>
    <message>
        <source>This listing names keys in square brackets, as Ahoy! does. This bracket holds no key&apos;s name, so it is taken as it stands.</source>
        <translation>Dieses Listing nennt Tasten wie Ahoy! in eckigen Klammern. In dieser Klammer steht kein Tastenname, deshalb gilt sie als Text.</translation>
    </message>
    <message>
        <source>This is taken for {return}. In the magazine Ahoy! it means {right}.</source>
        <translation>Das gilt hier als {return}. In der Zeitschrift Ahoy! bedeutet es {right}.</translation>
    </message>
    <message>
        <source>“%1” is taken for plain letters. If this listing comes from CBM prg Studio, the capitals in its strings are shifted keys, which show graphics.</source>
        <translation>„%1“ gilt als gewöhnliche Buchstaben. Wenn dieses Listing aus CBM prg Studio stammt, sind die Großbuchstaben in seinen Texten Tasten mit SHIFT, die Grafikzeichen zeigen.</translation>
    </message>
    <message>
        <source>Read it as CBM prg Studio does</source>
        <translation>Wie CBM prg Studio lesen</translation>
    </message>
    <message>
        <source>This listing has C64 Studio&apos;s characters for keys. They work, but only its own font can show them.</source>
        <translation>Dieses Listing enthält die Tastenzeichen von C64 Studio. Sie funktionieren, aber nur dessen Schrift kann sie zeigen.</translation>
    </message>
    <message>
        <source>The program never gets here. If it did: %1</source>
        <translation>Das Programm kommt nie hierher. Sonst gälte: %1</translation>
    </message>
    <message>
        <source>This matters only if the machine code returns: %1</source>
        <translation>Das zählt nur, wenn der Maschinencode zurückkehrt: %1</translation>
    </message>
    <message>
        <source>These lines have no numbers. They run from top to bottom here, but on a C64 each line starts with a number, such as 10.</source>
        <translation>Diese Zeilen haben keine Nummern. Hier laufen sie von oben nach unten, aber auf einem C64 beginnt jede Zeile mit einer Nummer, etwa 10.</translation>
    </message>
    <message>
        <source>This line has no number, so it is left out. It seems to be copied from a C64&apos;s screen.</source>
        <translation>Diese Zeile hat keine Nummer und wird deshalb weggelassen. Sie ist wohl vom Bildschirm eines C64 abgeschrieben.</translation>
    </message>
    <message>
        <source>This listing is written for CBM prg Studio, so a capital between quotes is a shifted key. “%1” will show graphics in place of its capitals.</source>
        <translation>Dieses Listing ist für CBM prg Studio geschrieben. Ein Großbuchstabe in Anführungszeichen ist deshalb eine Taste mit SHIFT. „%1“ zeigt Grafikzeichen statt der Großbuchstaben.</translation>
    </message>
    <message>
        <source>%1 is not a BASIC program, but machine code or data for the addresses %2 to %3. To load and start it, open it in Tenprint or convert it to a .bas file, and add a line such as 10 SYS %2.</source>
        <translation>%1 ist kein BASIC-Programm, sondern enthält Maschinencode oder Daten für die Adressen %2 bis %3. Zum Laden und Starten öffne die Datei in Tenprint oder wandle sie in eine .bas-Datei um, und füge eine Zeile wie 10 SYS %2 hinzu.</translation>
    </message>
    <message>
        <source>A .prg file loads in one piece, but this program has BASIC lines or bytes apart from those at address %1. Save it as a .bas file.</source>
        <translation>Eine .prg-Datei wird in einem Stück geladen, aber dieses Programm hat BASIC-Zeilen oder Bytes abseits von denen an Adresse %1. Speichere es als .bas-Datei.</translation>
    </message>
    <message>
        <source>The lines above have reached the number %1, so this one needs a higher number.</source>
        <translation>Die Zeilen darüber sind schon bei Nummer %1, deshalb braucht diese eine höhere Nummer.</translation>
    </message>
    <message>
        <source>These bytes belong at address %1, where the BASIC lines are.</source>
        <translation>Diese Bytes gehören an Adresse %1, wo die BASIC-Zeilen stehen.</translation>
    </message>
    <message>
        <source>This is machine code or data for the addresses %1 to %2, with no BASIC line to start it. A run loads it. Machine code usually starts with SYS %1.</source>
        <translation>Das ist Maschinencode, oder es sind Daten, für die Adressen %1 bis %2, ohne BASIC-Zeile zum Starten. Ein Lauf lädt diese Bytes. Maschinencode startet meist mit SYS %1.</translation>
    </message>
    <message>
        <source>%1 is not a BASIC program as a C64 saves it, but text. If it is a listing, give it a name that ends in .bas.</source>
        <translation>%1 ist kein BASIC-Programm, wie ein C64 es speichert, sondern Text. Wenn es ein Listing ist, gib ihm einen Namen, der auf .bas endet.</translation>
    </message>
    <message>
        <source>%1 is not a BASIC program. It may be machine code or data for address %2.</source>
        <translation>%1 ist kein BASIC-Programm. Vielleicht ist es Maschinencode, oder es sind Daten für Adresse %2.</translation>
    </message>
    <message>
        <source>Tenprint cannot make the lines that C64 Studio&apos;s %1 stands for. Open the .prg file that C64 Studio builds.</source>
        <translation>Tenprint kann die Zeilen nicht erzeugen, für die %1 in C64 Studio steht. Öffne die .prg-Datei, die C64 Studio erstellt.</translation>
    </message>
    <message>
        <source>This listing is for %1. Tenprint has only the C64&apos;s own BASIC V2.</source>
        <translation>Dieses Listing ist für %1. Tenprint hat nur das BASIC V2 des C64.</translation>
    </message>
    <message>
        <source>An included file must be in the listing&apos;s folder or below it, and %1 is not.</source>
        <translation>Eine eingebundene Datei muss im Ordner des Listings oder in einem Unterordner liegen. %1 liegt woanders.</translation>
    </message>
    <message>
        <source>There is no listing %1 to include. It must be a .bas file in this listing&apos;s folder or below it.</source>
        <translation>Es gibt kein Listing %1 zum Einbinden. Es muss eine .bas-Datei im Ordner dieses Listings oder in einem Unterordner sein.</translation>
    </message>
    <message>
        <source>%1 includes itself.</source>
        <translation>%1 bindet sich selbst ein.</translation>
    </message>
    <message>
        <source>This listing includes other files, whose lines and jumps cannot be changed from here.</source>
        <translation>Dieses Listing bindet andere Dateien ein, deren Zeilen und Sprünge sich von hier aus nicht ändern lassen.</translation>
    </message>
    <message>
        <source>Number the lines</source>
        <translation>Zeilen nummerieren</translation>
    </message>
    <message>
        <source>A program that does nothing</source>
        <translation>Ein Programm, das nichts tut</translation>
    </message>
    <message>
        <source>A program that gives the same answer every time</source>
        <translation>Ein Programm, das jedes Mal dieselbe Antwort gibt</translation>
    </message>
    <message>
        <source>A program that prints every answer at once</source>
        <translation>Ein Programm, das alle Antworten auf einmal ausgibt</translation>
    </message>
    <message>
        <source>A program that prints the first thing that was typed</source>
        <translation>Ein Programm, das die erste Eingabe ausgibt</translation>
    </message>
    <message>
        <source>A program that prints all that was typed</source>
        <translation>Ein Programm, das alle Eingaben ausgibt</translation>
    </message>
    <message>
        <source>“%1” is not one of BASIC&apos;s keywords.</source>
        <translation>„%1“ ist kein Schlüsselwort von BASIC.</translation>
    </message>
    <message>
        <source>%1 has no programs on it.</source>
        <translation>Auf %1 sind keine Programme.</translation>
    </message>
    <message>
        <source>BASIC on the Commodore 64</source>
        <translation>BASIC auf dem Commodore 64</translation>
    </message>
    <message>
        <source>BASIC listing</source>
        <translation>BASIC-Listing</translation>
    </message>
    <message>
        <source>Program for a real C64</source>
        <translation>Programm für einen echten C64</translation>
    </message>
    <message>
        <source>%1 is not text. If it was saved on a C64, give it a name that ends in .prg.</source>
        <translation>%1 ist kein Text. Wenn die Datei auf einem C64 gespeichert wurde, gib ihr einen Namen, der auf .prg endet.</translation>
    </message>
    <message>
        <source>This listing includes other files, whose variables cannot be renamed from here.</source>
        <translation>Dieses Listing bindet andere Dateien ein, deren Variablen sich von hier aus nicht umbenennen lassen.</translation>
    </message>
    <message>
        <source>The program should have a line %1.</source>
        <translation>Das Programm soll eine Zeile %1 haben.</translation>
    </message>
    <message>
        <source>This starts a sound, but the volume is 0, so nothing is heard. %1 turns it up.</source>
        <translation>Das startet einen Ton, aber die Lautstärke ist 0, also hört man nichts. %1 dreht sie auf.</translation>
    </message>
    <message>
        <source>This starts a sound that has no pitch, so nothing is heard. %1 gives it one.</source>
        <translation>Das startet einen Ton ohne Tonhöhe, also hört man nichts. %1 gibt ihm eine.</translation>
    </message>
    <message>
        <source>This starts a sound that dies away at once. %1 makes it last.</source>
        <translation>Das startet einen Ton, der sofort verklingt. Mit %1 hält er an.</translation>
    </message>
    <message>
        <source>This switches sprite %1 on, but it is hidden behind the border. %2 moves it into view.</source>
        <translation>Das schaltet Sprite %1 ein, aber es steckt hinter dem Rahmen. %2 holt es ins Bild.</translation>
    </message>
    <message>
        <source>This switches sprite %1 on, but it has no shape. POKE %2,13 takes one from the addresses 832 to 894, so POKE the shape there.</source>
        <translation>Das schaltet Sprite %1 ein, aber es hat keine Form. POKE %2,13 nimmt eine aus den Adressen 832 bis 894, also schreib die Form mit POKE dorthin.</translation>
    </message>
    <message>
        <source>This switches sprite %1 on, but it has no shape: nothing is POKEd to the addresses %2 to %3.</source>
        <translation>Das schaltet Sprite %1 ein, aber es hat keine Form: Kein POKE schreibt in die Adressen %2 bis %3.</translation>
    </message>
    <message>
        <source>The C64 has no %1, and says this in another way.</source>
        <translation>Der C64 kennt kein %1 und sagt das anders.</translation>
    </message>
    <message>
        <source>On the C64, INPUT comes first, then the question, a semicolon and the variable.</source>
        <translation>Auf dem C64 kommt zuerst INPUT, dann die Frage, ein Semikolon und die Variable.</translation>
    </message>
    <message>
        <source>The C64 has no short way to change a variable. Its name stands on both sides of the =.</source>
        <translation>Der C64 hat keine Kurzform, um eine Variable zu ändern. Ihr Name steht auf beiden Seiten des =.</translation>
    </message>
    <message>
        <source>On the C64, FOR counts from a first number TO a last one, and NEXT ends the loop.</source>
        <translation>Auf dem C64 zählt FOR von einer ersten Zahl bis (TO) zu einer letzten, und NEXT beendet die Schleife.</translation>
    </message>
    <message>
        <source>On the C64, a remark starts with REM.</source>
        <translation>Auf dem C64 beginnt ein Kommentar mit REM.</translation>
    </message>
    <message>
        <source>The C64 has no %1. RND(1) gives a number from 0 up to 1, and INT cuts off what follows the point.</source>
        <translation>Der C64 kennt kein %1. RND(1) gibt eine Zahl von 0 bis unter 1, und INT schneidet alles nach dem Punkt ab.</translation>
    </message>
    <message>
        <source>The C64 has no sign for the remainder of a division.</source>
        <translation>Der C64 hat kein Zeichen für den Rest einer Division.</translation>
    </message>
    <message>
        <source>The C64 has no %1. FOR counts the rounds, and a NEXT after the last line of the loop goes back for more.</source>
        <translation>Der C64 kennt kein %1. FOR zählt die Runden, und ein NEXT nach der letzten Zeile der Schleife startet die nächste.</translation>
    </message>
    <message>
        <source>The C64 cannot wait for seconds like this. Counting to 1000 takes it about one.</source>
        <translation>So kann der C64 nicht Sekunden warten. Um bis 1000 zu zählen, braucht er etwa eine.</translation>
    </message>
    <message>
        <source>The C64 has no //. INT cuts off what follows the point.</source>
        <translation>Der C64 kennt kein //. INT schneidet alles nach dem Punkt ab.</translation>
    </message>
    <message>
        <source>The C64 has nothing to import: all its commands are always there. Leave this out.</source>
        <translation>Der C64 muss nichts importieren: Alle Befehle sind immer da. Lass das weg.</translation>
    </message>
    <message>
        <source>The C64 has no %1. A program starts at its first line, and GET K$ reads a key.</source>
        <translation>Der C64 kennt kein %1. Ein Programm beginnt in seiner ersten Zeile, und GET K$ liest eine Taste.</translation>
    </message>
    <message>
        <source>The C64 has no blocks with names. Give the lines numbers of their own, end them with RETURN, and run them with GOSUB.</source>
        <translation>Der C64 hat keine Blöcke mit Namen. Gib den Zeilen eigene Nummern, beende sie mit RETURN und rufe sie mit GOSUB auf.</translation>
    </message>
    <message>
        <source>The C64 has no %1. GOTO jumps to the line where the program is to go on.</source>
        <translation>Der C64 kennt kein %1. GOTO springt zu der Zeile, in der es weitergehen soll.</translation>
    </message>
    <message>
        <source>BASIC has no walker to steer with %1. Change X or Y, and draw a figure with POKE 1024+X+40*Y,81.</source>
        <translation>In BASIC lässt sich kein Wanderer mit %1 steuern. Ändere X oder Y, und zeichne eine Figur mit POKE 1024+X+40*Y,81.</translation>
    </message>
    <message>
        <source>The C64 has no %1. Give each case a line with an IF of its own.</source>
        <translation>Der C64 kennt kein %1. Gib jedem Fall eine Zeile mit einem eigenen IF.</translation>
    </message>
    <message>
        <source>The C64 has no %1. To repeat lines forever, put a GOTO after them that jumps back to the first, as in GOTO %2.</source>
        <translation>Der C64 kennt kein %1. Um Zeilen endlos zu wiederholen, setze dahinter ein GOTO, das zur ersten zurückspringt, wie GOTO %2.</translation>
    </message>
    <message>
        <source>GET gives one character for each key, so %1 can never be “%2”.</source>
        <translation>GET liefert für jede Taste ein Zeichen, also kann %1 nie „%2“ sein.</translation>
    </message>
    <message>
        <source>For the key, write %1.</source>
        <translation>Schreib für die Taste %1.</translation>
    </message>
    <message>
        <source>%1 Try: %2</source>
        <translation>%1 Versuch es so: %2</translation>
    </message>
    <message>
        <source>To multiply, the C64 needs a * here.</source>
        <translation>Zum Malnehmen braucht der C64 hier ein *.</translation>
    </message>
    <message>
        <source>With a bracket after it, %1 is an array, which is never given a value.</source>
        <translation>Mit einer Klammer dahinter ist %1 ein Array, das nie einen Wert bekommt.</translation>
    </message>
    <message>
        <source>Without its $, the C64 takes %1 for an array.</source>
        <translation>Ohne das $ hält der C64 %1 für ein Array.</translation>
    </message>
    <message>
        <source>The C64 multiplies with a *, and not with an x.</source>
        <translation>Der C64 nimmt mit * mal, nicht mit x.</translation>
    </message>
    <message>
        <source>The C64 has no %1. For it, 0 is false and -1 is true.</source>
        <translation>Der C64 kennt kein %1. Für ihn ist 0 falsch und -1 wahr.</translation>
    </message>
    <message>
        <source>%1 is never given a value, so this prints 0. Text goes between quotes.</source>
        <translation>%1 bekommt nie einen Wert, also wird hier 0 ausgegeben. Text steht in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This quote ends a text, but the quote at its start is missing.</source>
        <translation>Dieses Anführungszeichen beendet einen Text, aber das an seinem Anfang fehlt.</translation>
    </message>
    <message>
        <source>The quote at the end of this text is missing, so the C64 takes the rest of the line for text too.</source>
        <translation>Das Anführungszeichen am Ende dieses Textes fehlt, also hält der C64 auch den Rest der Zeile für Text.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>A new statement starts here. Put a colon (:) between two statements.</source>
        <translation>Hier beginnt eine neue Anweisung. Setze zwischen zwei Anweisungen einen Doppelpunkt (:).</translation>
    </message>
    <message>
        <source>AND joins two tests, and not two statements. Put a colon (:) between those.</source>
        <translation>AND verbindet zwei Bedingungen, nicht zwei Anweisungen. Zwischen die gehört ein Doppelpunkt (:).</translation>
    </message>
    <message>
        <source>POKE takes an address, a comma and a value, with no brackets around them.</source>
        <translation>POKE braucht eine Adresse, ein Komma und einen Wert, ohne Klammern darum.</translation>
    </message>
    <message>
        <source>Text goes between quotes. Without them, the C64 takes it for the name of a variable.</source>
        <translation>Text steht in Anführungszeichen. Ohne sie hält der C64 ihn für den Namen einer Variablen.</translation>
    </message>
    <message>
        <source>INPUT takes its question in quotes, then a semicolon, and then a variable for the answer.</source>
        <translation>INPUT braucht die Frage in Anführungszeichen, dann ein Semikolon und dann eine Variable für die Antwort.</translation>
    </message>
    <message>
        <source>FOR needs a variable, an =, the first number, TO and the last number.</source>
        <translation>FOR braucht eine Variable, ein =, die erste Zahl, TO und die letzte Zahl.</translation>
    </message>
    <message>
        <source>Each side of AND and OR needs a whole test of its own.</source>
        <translation>Jede Seite von AND und OR braucht eine eigene, ganze Bedingung.</translation>
    </message>
    <message>
        <source>An IF reaches only to the end of its line. Put THEN and what it is to do in the same line.</source>
        <translation>Ein IF reicht nur bis zum Ende seiner Zeile. Schreib THEN und das, was geschehen soll, in dieselbe Zeile.</translation>
    </message>
    <message>
        <source>To set a variable, write its name alone before the =.</source>
        <translation>Um eine Variable zu setzen, schreib ihren Namen allein vor das =.</translation>
    </message>
    <message>
        <source>A + joins only text to text. In PRINT, a semicolon goes between text and a number.</source>
        <translation>Ein + hängt nur Text an Text. In PRINT steht zwischen Text und einer Zahl ein Semikolon.</translation>
    </message>
    <message>
        <source>A jump needs just the number of the line.</source>
        <translation>Ein Sprung braucht nur die Nummer der Zeile.</translation>
    </message>
    <message>
        <source>Only PRINT can end with a semicolon. Other statements need no sign at their end.</source>
        <translation>Nur PRINT kann mit einem Semikolon enden. Andere Anweisungen brauchen am Ende kein Zeichen.</translation>
    </message>
    <message>
        <source>POKE takes one address, and not a column and a row.</source>
        <translation>POKE braucht eine einzige Adresse, nicht eine Spalte und eine Reihe.</translation>
    </message>
    <message>
        <source>POKE needs a number from 0 to 255 here. On the screen, 1 to 26 are the letters, and 81 is a ball.</source>
        <translation>POKE braucht hier eine Zahl von 0 bis 255. Auf dem Bildschirm sind 1 bis 26 die Buchstaben, und 81 ist ein Ball.</translation>
    </message>
    <message>
        <source>PRINT shows these two numbers side by side. To multiply them, it needs a *.</source>
        <translation>PRINT zeigt diese beiden Zahlen nebeneinander. Zum Malnehmen braucht es ein *.</translation>
    </message>
    <message>
        <source>The C64 writes large numbers without a comma.</source>
        <translation>Der C64 schreibt große Zahlen ohne Komma.</translation>
    </message>
    <message>
        <source>The C64 writes a point in a number, and not a comma.</source>
        <translation>Der C64 schreibt in einer Zahl einen Punkt, kein Komma.</translation>
    </message>
    <message>
        <source>A colon starts a new statement. To divide, write a /.</source>
        <translation>Ein Doppelpunkt beginnt eine neue Anweisung. Zum Teilen schreib ein /.</translation>
    </message>
    <message>
        <source>RND needs a number in brackets.</source>
        <translation>RND braucht eine Zahl in Klammern.</translation>
    </message>
    <message>
        <source>This works out a number, but does not keep it.</source>
        <translation>Das rechnet eine Zahl aus, merkt sie sich aber nicht.</translation>
    </message>
    <message>
        <source>The C64 has only round brackets.</source>
        <translation>Der C64 kennt nur runde Klammern.</translation>
    </message>
    <message>
        <source>PRINT needs no =.</source>
        <translation>PRINT braucht kein =.</translation>
    </message>
    <message>
        <source>The name of a key goes between quotes, braces and all.</source>
        <translation>Der Name einer Taste steht samt geschweiften Klammern in Anführungszeichen.</translation>
    </message>
    <message>
        <source>A variable that holds text needs a $ at the end of its name.</source>
        <translation>Eine Variable für Text braucht ein $ am Ende ihres Namens.</translation>
    </message>
    <message>
        <source>The C64 compares two values at a time. Join two tests with AND.</source>
        <translation>Der C64 vergleicht immer nur zwei Werte. Verbinde zwei Bedingungen mit AND.</translation>
    </message>
    <message>
        <source>FOR counts upwards, so this loop runs only once. STEP -1 makes it count down.</source>
        <translation>FOR zählt aufwärts, also läuft diese Schleife nur einmal. Mit STEP -1 zählt sie abwärts.</translation>
    </message>
    <message>
        <source>There is no line %1 to go to. Use a number that one of your lines starts with, such as %2.</source>
        <translation>Es gibt keine Zeile %1. Nimm eine Nummer, mit der eine deiner Zeilen beginnt, zum Beispiel %2.</translation>
    </message>
    <message>
        <source>The subroutine at line %1 has no RETURN, so the program ends here.</source>
        <translation>Das Unterprogramm ab Zeile %1 hat kein RETURN, also endet das Programm hier.</translation>
    </message>
    <message>
        <source>The subroutine at line %1 has no RETURN, so it runs on into the next one.</source>
        <translation>Das Unterprogramm ab Zeile %1 hat kein RETURN, also läuft es in das nächste hinein.</translation>
    </message>
    <message>
        <source>The C64 sets one variable at a time. To swap two, keep one of them in a third variable first.</source>
        <translation>Der C64 setzt immer nur eine Variable. Um zwei zu tauschen, merk dir eine davon zuerst in einer dritten Variablen.</translation>
    </message>
    <message>
        <source>What comes after this word goes between brackets.</source>
        <translation>Was nach diesem Wort kommt, gehört in Klammern.</translation>
    </message>
    <message>
        <source>This NEXT belongs to the IF, so the loop ends as soon as the test is false. Give it a line of its own.</source>
        <translation>Dieses NEXT gehört zum IF, also endet die Schleife, sobald die Bedingung falsch ist. Gib ihm eine eigene Zeile.</translation>
    </message>
    <message>
        <source>The NEXT in line %1 has another variable than %2.</source>
        <translation>Das NEXT in Zeile %1 hat eine andere Variable als %2.</translation>
    </message>
</context>
<context>
    <name>tenprint::maze::Words</name>
    <message>
        <source>“%1” has no value yet.</source>
        <translation>„%1“ hat noch keinen Wert.</translation>
    </message>
    <message>
        <source>The list is empty, so it has no element %1.</source>
        <translation>Die Liste ist leer, also hat sie kein Element %1.</translation>
    </message>
    <message>
        <source>MAZE.MOVE needs 0 (north), 1 (east), 2 (south) or 3 (west), but it got %1.</source>
        <translation>MAZE.MOVE braucht 0 (Norden), 1 (Osten), 2 (Süden) oder 3 (Westen), hat aber %1 bekommen.</translation>
    </message>
    <message>
        <source>MAZE.FROM is -1 until the first move, and so is MAZE.KEY_NEEDED where there is no door.</source>
        <translation>MAZE.FROM ist bis zum ersten Zug -1, genau wie MAZE.KEY_NEEDED, wo keine Tür ist.</translation>
    </message>
    <message>
        <source>A number is needed here, but “%1” is a list. Pick one element with [ ], or count them with .LENGTH.</source>
        <translation>Hier muss eine Zahl stehen, aber „%1“ ist eine Liste. Wähle ein Element mit [ ] oder zähle die Elemente mit .LENGTH.</translation>
    </message>
    <message>
        <source>A list is needed here, but “%1” is a number.</source>
        <translation>Hier muss eine Liste stehen, aber „%1“ ist eine Zahl.</translation>
    </message>
    <message>
        <source>+ adds two numbers or joins two lists, but here it has one of each. To put “%1” into the list, write [%1].</source>
        <translation>+ addiert zwei Zahlen oder verbindet zwei Listen, aber hier hat es eine Zahl und eine Liste. Um „%1“ in die Liste aufzunehmen, schreib [%1].</translation>
    </message>
    <message>
        <source>To repeat a list, write the list first, as in [0] * 4.</source>
        <translation>Um eine Liste zu wiederholen, schreib die Liste zuerst, wie in [0] * 4.</translation>
    </message>
    <message>
        <source>~= needs at least 1 number to choose from, but it got %1.</source>
        <translation>~= braucht mindestens 1 Zahl zur Auswahl, hat aber %1 bekommen.</translation>
    </message>
    <message>
        <source>A list cannot be repeated %1 times. The least is 0.</source>
        <translation>Eine Liste lässt sich nicht %1-mal wiederholen. Weniger als 0 geht nicht.</translation>
    </message>
    <message>
        <source>Nothing can be divided by 0, and “%1” is 0.</source>
        <translation>Durch 0 kann man nicht teilen, und „%1“ ist 0.</translation>
    </message>
    <message>
        <source>The result of “%1” is too large. Numbers go from -9223372036854775808 to 9223372036854775807.</source>
        <translation>Das Ergebnis von „%1“ ist zu groß. Die Zahlen gehen von -9223372036854775808 bis 9223372036854775807.</translation>
    </message>
    <message>
        <source>The program ended without a move. Every way through it must reach a MAZE.MOVE.</source>
        <translation>Das Programm hat ohne Zug geendet. Jeder Weg durch das Programm muss zu einem MAZE.MOVE führen.</translation>
    </message>
    <message>
        <source>This list would have more than 10,000,000 elements, counting those of the lists inside it.</source>
        <translation>Diese Liste hätte mehr als 10.000.000 Elemente, die Listen darin mitgezählt.</translation>
    </message>
    <message>
        <source>Lists can be nested at most 100 deep.</source>
        <translation>Listen dürfen höchstens 100-fach verschachtelt sein.</translation>
    </message>
    <message>
        <source>All variables together would hold more than 10,000,000 elements. Every copy of a list counts.</source>
        <translation>Alle Variablen zusammen hätten mehr als 10.000.000 Elemente. Jede Kopie einer Liste zählt mit.</translation>
    </message>
    <message>
        <source>The program is empty. Make a move, as in MAZE.MOVE(MAZE.INDEX_EAST).</source>
        <translation>Das Programm ist leer. Mach einen Zug, wie in MAZE.MOVE(MAZE.INDEX_EAST).</translation>
    </message>
    <message>
        <source>An index must be a number.</source>
        <translation>Ein Index muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>“%1” is not a variable of this program.</source>
        <translation>„%1“ ist keine Variable dieses Programms.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Geschafft!</translation>
    </message>
    <message>
        <source>Locked!</source>
        <translation>Verschlossen!</translation>
    </message>
    <message>
        <source>Bump!</source>
        <translation>Rums!</translation>
    </message>
    <message>
        <source>Moves %1  Bumps %2</source>
        <translation>Zuege %1  Rempler %2</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schluessel</translation>
    </message>
    <message>
        <source>“%1” is not a kind of level. There are perfect, braided, keyed and tenprint.</source>
        <translation>„%1“ ist keine Level-Art. Es gibt perfect, braided, keyed und tenprint.</translation>
    </message>
    <message>
        <source>“%1” needs a width and a height from 1 to %2, as in %3:12x8.</source>
        <translation>„%1“ braucht eine Breite und eine Höhe von 1 bis %2, wie in %3:12x8.</translation>
    </message>
    <message>
        <source>A 10 PRINT level needs at least two rows, because every diagonal turns the walker.</source>
        <translation>Ein 10-PRINT-Level braucht mindestens zwei Reihen, weil jede Diagonale den Wanderer ablenkt.</translation>
    </message>
    <message>
        <source>A level needs at least two cells: one for the start and one for the exit.</source>
        <translation>Ein Level braucht mindestens zwei Felder: eins für den Start und eins für den Ausgang.</translation>
    </message>
    <message>
        <source>The level has no picture. Draw one with + - and |, or with / and \.</source>
        <translation>Das Level hat kein Bild. Zeichne eines mit + - und | oder mit / und \.</translation>
    </message>
    <message>
        <source>A picture starts with +, / or \, and a setting looks like “name: My level”. This line starts with %1.</source>
        <translation>Ein Bild beginnt mit +, / oder \, und eine Einstellung sieht so aus: „name: Mein Level“. Diese Zeile beginnt mit %1.</translation>
    </message>
    <message>
        <source>A level can be at most %1 cells each way.</source>
        <translation>Ein Level darf in jeder Richtung höchstens %1 Felder haben.</translation>
    </message>
    <message>
        <source>The picture must not be indented. Remove the spaces in front of it.</source>
        <translation>Das Bild darf nicht eingerückt sein. Entferne die Leerzeichen davor.</translation>
    </message>
    <message>
        <source>The setting “%1” is given twice.</source>
        <translation>Die Einstellung „%1“ steht zweimal da.</translation>
    </message>
    <message>
        <source>max-moves needs a whole number of 1 or more, in digits only.</source>
        <translation>max-moves braucht eine ganze Zahl ab 1, nur in Ziffern.</translation>
    </message>
    <message>
        <source>“%1” is not a setting. There are name, max-moves and enter.</source>
        <translation>„%1“ ist keine Einstellung. Es gibt name, max-moves und enter.</translation>
    </message>
    <message>
        <source>enter needs north, east, south or west and then a number, as in “enter: west 3”.</source>
        <translation>enter braucht north, east, south oder west und dann eine Zahl, wie in „enter: west 3“.</translation>
    </message>
    <message>
        <source>Settings must stand above the picture.</source>
        <translation>Einstellungen müssen über dem Bild stehen.</translation>
    </message>
    <message>
        <source>A picture cannot hold tabs. Use spaces.</source>
        <translation>Ein Bild darf keine Tabulatoren enthalten. Nimm Leerzeichen.</translation>
    </message>
    <message>
        <source>All rows must be equally long. This one has length %1, and the first has length %2.</source>
        <translation>Alle Reihen müssen gleich lang sein. Diese hat die Länge %1, die erste die Länge %2.</translation>
    </message>
    <message>
        <source>A 10 PRINT level holds only / and \, but here is %1.</source>
        <translation>Ein 10-PRINT-Level enthält nur / und \, aber hier steht %1.</translation>
    </message>
    <message>
        <source>That is outside the picture. Along this edge the numbers go from 0 to %1.</source>
        <translation>Das liegt außerhalb des Bildes. An diesem Rand gehen die Nummern von 0 bis %1.</translation>
    </message>
    <message>
        <source>The top row needs a wall between two corners, as in +--+.</source>
        <translation>Die oberste Reihe braucht eine Wand zwischen zwei Ecken, wie in +--+.</translation>
    </message>
    <message>
        <source>All cells must be equally wide, with a + at every corner.</source>
        <translation>Alle Felder müssen gleich breit sein, mit einem + an jeder Ecke.</translation>
    </message>
    <message>
        <source>The top row must end with a +.</source>
        <translation>Die oberste Reihe muss mit einem + enden.</translation>
    </message>
    <message>
        <source>Rows of walls and rows of cells must take turns, with a row of walls at the bottom.</source>
        <translation>Reihen mit Wänden und Reihen mit Feldern müssen sich abwechseln. Ganz unten stehen Wände.</translation>
    </message>
    <message>
        <source>enter is only for 10 PRINT levels. Here an S marks the start.</source>
        <translation>enter gilt nur für 10-PRINT-Level. Hier markiert ein S den Start.</translation>
    </message>
    <message>
        <source>The level has no start. Put an S in one cell.</source>
        <translation>Das Level hat keinen Start. Setze ein S in ein Feld.</translation>
    </message>
    <message>
        <source>The level has no exit. Put an E in a cell.</source>
        <translation>Das Level hat keinen Ausgang. Setze ein E in ein Feld.</translation>
    </message>
    <message>
        <source>Every corner must be a +, but here is %1.</source>
        <translation>Jede Ecke muss ein + sein, aber hier steht %1.</translation>
    </message>
    <message>
        <source>Between two corners there can be -, D or spaces, but here is %1.</source>
        <translation>Zwischen zwei Ecken dürfen -, D oder Leerzeichen stehen, aber hier steht %1.</translation>
    </message>
    <message>
        <source>Beside a cell there can be |, D or a space, but here is %1.</source>
        <translation>Neben einem Feld darf |, D oder ein Leerzeichen stehen, aber hier steht %1.</translation>
    </message>
    <message>
        <source>The outer wall cannot have a gap or a door.</source>
        <translation>Die Außenwand darf keine Lücke und keine Tür haben.</translation>
    </message>
    <message>
        <source>A cell can have only one door.</source>
        <translation>Ein Feld kann nur eine Tür haben.</translation>
    </message>
    <message>
        <source>This side is half wall and half open. Make it all - or all spaces.</source>
        <translation>Diese Seite ist halb Wand und halb offen. Nimm nur - oder nur Leerzeichen.</translation>
    </message>
    <message>
        <source>A cell can hold a capital S, E or K, but here is %1.</source>
        <translation>In einem Feld darf ein großes S, E oder K stehen, aber hier steht %1.</translation>
    </message>
    <message>
        <source>A cell can hold only one letter.</source>
        <translation>In einem Feld darf nur ein Buchstabe stehen.</translation>
    </message>
    <message>
        <source>This is a second start. A level has only one S.</source>
        <translation>Das ist ein zweiter Start. Ein Level hat nur ein S.</translation>
    </message>
    <message>
        <source>Put the cursor on a variable to rename it.</source>
        <translation>Setze den Cursor auf eine Variable, um sie umzubenennen.</translation>
    </message>
    <message>
        <source>A name starts with a letter or _, and goes on with letters, digits or _.</source>
        <translation>Ein Name beginnt mit einem Buchstaben oder _. Danach folgen Buchstaben, Ziffern oder _.</translation>
    </message>
    <message>
        <source>%1 is one of Maze&apos;s own words, so it cannot be a variable.</source>
        <translation>%1 ist ein festes Wort von Maze und geht deshalb nicht als Variable.</translation>
    </message>
    <message>
        <source>Rename to %1</source>
        <translation>In %1 umbenennen</translation>
    </message>
    <message>
        <source>Line %1 already has a variable “%2”. Letter case means nothing in names.</source>
        <translation>In Zeile %1 gibt es schon eine Variable „%2“. Groß- und Kleinschreibung zählt in Namen nicht.</translation>
    </message>
    <message>
        <source>This level cannot be solved.</source>
        <translation>Dieses Level ist nicht lösbar.</translation>
    </message>
    <message>
        <source>The level has too many keys to work out its shortest route.</source>
        <translation>Das Level hat zu viele Schlüssel, um die kürzeste Route zu berechnen.</translation>
    </message>
    <message>
        <source>Shortest route: %1.</source>
        <translation>Kürzeste Route: %1.</translation>
    </message>
    <message>
        <source>Shortest route: at most %1.</source>
        <translation>Kürzeste Route: höchstens %1.</translation>
    </message>
    <message>
        <source>This screen is a picture of the level. Use the level editor to change it.</source>
        <translation>Dieser Bildschirm ist ein Bild des Levels. Ändern kannst du es im Level-Editor.</translation>
    </message>
    <message>
        <source>A Maze program cannot read the keyboard.</source>
        <translation>Ein Maze-Programm kann die Tastatur nicht lesen.</translation>
    </message>
    <message>
        <source>The run is over. Step back first, or run the program again.</source>
        <translation>Der Lauf ist vorbei. Geh zuerst einen Schritt zurück oder starte das Programm neu.</translation>
    </message>
    <message>
        <source>Moves: %1. Bumps: %2.</source>
        <translation>Züge: %1. Rempler: %2.</translation>
    </message>
    <message>
        <source>Solved! %1</source>
        <translation>Geschafft! %1</translation>
    </message>
    <message>
        <source>Out of moves. %1</source>
        <translation>Keine Züge mehr. %1</translation>
    </message>
    <message>
        <source>The walker would circle forever: after move %1, it and all variables were exactly as after move %2.</source>
        <translation>Der Wanderer würde ewig im Kreis laufen: Nach Zug %1 waren er und alle Variablen genau wie nach Zug %2.</translation>
    </message>
    <message>
        <source>Text stands between straight double quotes, as in PRINT(&quot;hello&quot;).</source>
        <translation>Text steht in geraden doppelten Anführungszeichen, wie in PRINT(&quot;hallo&quot;).</translation>
    </message>
    <message>
        <source>This dash is not the minus sign of the keyboard.</source>
        <translation>Dieser Strich ist nicht das Minuszeichen der Tastatur.</translation>
    </message>
    <message>
        <source>Each statement has a line of its own, with no ; or : at its end.</source>
        <translation>Jede Anweisung hat ihre eigene Zeile, ohne ; oder : am Ende.</translation>
    </message>
    <message>
        <source>This file&apos;s lines end in CR alone. Save it with LF or CR LF line ends.</source>
        <translation>Die Zeilen dieser Datei enden nur mit CR. Speichere sie mit LF oder CR LF als Zeilenende.</translation>
    </message>
    <message>
        <source>This is not readable text. Save the program as plain UTF-8 text.</source>
        <translation>Das ist kein lesbarer Text. Speichere das Programm als reinen Text in UTF-8.</translation>
    </message>
    <message>
        <source>The character %1 has no meaning in Maze.</source>
        <translation>Das Zeichen %1 hat in Maze keine Bedeutung.</translation>
    </message>
    <message>
        <source>Brackets can be nested at most 100 deep.</source>
        <translation>Klammern dürfen höchstens 100-fach verschachtelt sein.</translation>
    </message>
    <message>
        <source>This ( is never closed. Add a ).</source>
        <translation>Diese ( wird nie geschlossen. Ergänze eine ).</translation>
    </message>
    <message>
        <source>This [ is never closed. Add a ].</source>
        <translation>Diese [ wird nie geschlossen. Ergänze eine ].</translation>
    </message>
    <message>
        <source>“%1” does not fit here. Is a comma, an operator or a %2 missing before it?</source>
        <translation>„%1“ passt hier nicht. Fehlt davor ein Komma, ein Rechenzeichen oder eine %2?</translation>
    </message>
    <message>
        <source>This %1 closes a bracket that was never opened.</source>
        <translation>Diese %1 schließt eine Klammer, die nie geöffnet wurde.</translation>
    </message>
    <message>
        <source>Maze has no %1. Leave it out, and go on in the next line.</source>
        <translation>Maze kennt kein %1. Lass es weg und mach in der nächsten Zeile weiter.</translation>
    </message>
    <message>
        <source>The statement is complete before “%1”. Each statement has a line of its own.</source>
        <translation>Die Anweisung ist vor „%1“ schon fertig. Jede Anweisung hat ihre eigene Zeile.</translation>
    </message>
    <message>
        <source>This text is never closed. Add a &quot; at its end.</source>
        <translation>Dieser Text wird nie geschlossen. Ergänze am Ende ein &quot;.</translation>
    </message>
    <message>
        <source>“%1” is neither a number nor a name. Put a space or an operator between a number and a word.</source>
        <translation>„%1“ ist weder eine Zahl noch ein Name. Setze zwischen eine Zahl und ein Wort ein Leerzeichen oder ein Rechenzeichen.</translation>
    </message>
    <message>
        <source>Text in quotes can only be a whole item of PRINT, as in PRINT(&quot;steps&quot;, steps).</source>
        <translation>Text in Anführungszeichen darf nur als eigener Teil in PRINT stehen, wie in PRINT(&quot;Schritte&quot;, schritte).</translation>
    </message>
    <message>
        <source>A single = sets a variable. To compare two values, write ==.</source>
        <translation>Ein einzelnes = setzt eine Variable. Um zwei Werte zu vergleichen, schreib ==.</translation>
    </message>
    <message>
        <source>++ and -- make a statement of their own, as in count++.</source>
        <translation>++ und -- bilden eine eigene Anweisung, wie in anzahl++.</translation>
    </message>
    <message>
        <source>NOT goes in front, as in NOT x IN list.</source>
        <translation>NOT steht vorne, wie in NOT x IN liste.</translation>
    </message>
    <message>
        <source>Comparisons cannot be chained. Join them with AND, as in 0 &lt; x AND x &lt; 4.</source>
        <translation>Vergleiche lassen sich nicht verketten. Verbinde sie mit AND, wie in 0 &lt; x AND x &lt; 4.</translation>
    </message>
    <message>
        <source>Maze has whole numbers only.</source>
        <translation>Maze kennt nur ganze Zahlen.</translation>
    </message>
    <message>
        <source>The line ends too early. A value must follow.</source>
        <translation>Die Zeile endet zu früh. Es muss noch ein Wert folgen.</translation>
    </message>
    <message>
        <source>A value is missing before “%1”.</source>
        <translation>Vor „%1“ fehlt ein Wert.</translation>
    </message>
    <message>
        <source>Round brackets cannot follow a variable. Use [ ] for an element of a list, or CALL to run a module.</source>
        <translation>Nach einer Variablen dürfen keine runden Klammern stehen. Nimm [ ] für ein Element einer Liste oder CALL, um ein Modul auszuführen.</translation>
    </message>
    <message>
        <source>This number is too large. The largest is 9223372036854775807.</source>
        <translation>Diese Zahl ist zu groß. Die größte ist 9223372036854775807.</translation>
    </message>
    <message>
        <source>MAZE needs a dot and a name after it, as in MAZE.FROM. It cannot be a variable.</source>
        <translation>Nach MAZE müssen ein Punkt und ein Name folgen, wie in MAZE.FROM. Als Variable geht es nicht.</translation>
    </message>
    <message>
        <source>MAZE.MOVE has no value. It needs a line of its own.</source>
        <translation>MAZE.MOVE hat keinen Wert. Es braucht eine eigene Zeile.</translation>
    </message>
    <message>
        <source>There is no MAZE.%1.</source>
        <translation>MAZE.%1 gibt es nicht.</translation>
    </message>
    <message>
        <source>CALL cannot be part of an expression. Call first, as in result = CALL(@module), and use the result in the next line.</source>
        <translation>CALL darf nicht Teil eines Ausdrucks sein. Ruf es zuerst auf, wie in ergebnis = CALL(@modul), und benutze das Ergebnis in der nächsten Zeile.</translation>
    </message>
    <message>
        <source>Only ARGS can follow this dot: CALL.ARGS.</source>
        <translation>Nach diesem Punkt kann nur ARGS stehen: CALL.ARGS.</translation>
    </message>
    <message>
        <source>A module is not a value. Run it with CALL(@module).</source>
        <translation>Ein Modul ist kein Wert. Führe es mit CALL(@modul) aus.</translation>
    </message>
    <message>
        <source>The name of a variable is missing here.</source>
        <translation>Hier fehlt der Name einer Variablen.</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>In %1 ändern</translation>
    </message>
    <message>
        <source>Both %1 and %2 fit this name, because letter case means nothing. Rename one.</source>
        <translation>%1 und %2 passen beide zu diesem Namen, weil Groß- und Kleinschreibung nicht zählt. Benenne eine Datei um.</translation>
    </message>
    <message>
        <source>These calls go round in a circle: %1. A module cannot be called while it is running. Use a loop instead.</source>
        <translation>Diese Aufrufe drehen sich im Kreis: %1. Ein Modul darf nicht aufgerufen werden, während es läuft. Nimm stattdessen eine Schleife.</translation>
    </message>
    <message>
        <source>This file is too large. A Maze file can have at most 1,000,000 bytes.</source>
        <translation>Diese Datei ist zu groß. Eine Maze-Datei darf höchstens 1.000.000 Bytes haben.</translation>
    </message>
    <message>
        <source>This needs round brackets, as in %1.</source>
        <translation>Hier gehören runde Klammern hin, wie in %1.</translation>
    </message>
    <message>
        <source>ELSEIF is one word.</source>
        <translation>ELSEIF ist ein einziges Wort.</translation>
    </message>
    <message>
        <source>%1 can only be read. Copy it into a variable to change it.</source>
        <translation>%1 lässt sich nur lesen. Kopiere es in eine Variable, um es zu ändern.</translation>
    </message>
    <message>
        <source>Only a variable or an element of its list can be changed.</source>
        <translation>Ändern lässt sich nur eine Variable oder ein Element ihrer Liste.</translation>
    </message>
    <message>
        <source>DELETE removes one element of a list, as in DELETE path[0].</source>
        <translation>DELETE entfernt ein Element einer Liste, wie in DELETE weg[0].</translation>
    </message>
    <message>
        <source>MAZE.MOVE needs exactly one direction, as in MAZE.MOVE(MAZE.INDEX_EAST).</source>
        <translation>MAZE.MOVE braucht genau eine Richtung, wie in MAZE.MOVE(MAZE.INDEX_EAST).</translation>
    </message>
    <message>
        <source>Name the results either before the = or with &amp;, but not in both ways.</source>
        <translation>Nenne die Ergebnisse entweder vor dem = oder mit &amp;, aber nicht auf beide Arten.</translation>
    </message>
    <message>
        <source>A comma and the module must follow, as in CALL(&amp;result, @module).</source>
        <translation>Es müssen ein Komma und das Modul folgen, wie in CALL(&amp;ergebnis, @modul).</translation>
    </message>
    <message>
        <source>Nothing can follow a CALL. Use its result in the next line.</source>
        <translation>Nach einem CALL darf nichts mehr stehen. Benutze sein Ergebnis in der nächsten Zeile.</translation>
    </message>
    <message>
        <source>“%1” is not a statement.</source>
        <translation>„%1“ ist keine Anweisung.</translation>
    </message>
    <message>
        <source>A line cannot start with a number. Maze has no line numbers.</source>
        <translation>Eine Zeile darf nicht mit einer Zahl beginnen. Maze hat keine Zeilennummern.</translation>
    </message>
    <message>
        <source>A line cannot start with /. A comment starts with #.</source>
        <translation>Eine Zeile darf nicht mit / beginnen. Ein Kommentar beginnt mit #.</translation>
    </message>
    <message>
        <source>A line cannot start with “%1”.</source>
        <translation>Eine Zeile darf nicht mit „%1“ beginnen.</translation>
    </message>
    <message>
        <source>== compares two values. To set a variable, write =.</source>
        <translation>== vergleicht zwei Werte. Um eine Variable zu setzen, schreib =.</translation>
    </message>
    <message>
        <source>An = is missing here, as in x = 1 or x += 1.</source>
        <translation>Hier fehlt ein =, wie in x = 1 oder x += 1.</translation>
    </message>
    <message>
        <source>Only a CALL can set several variables at once. Give each its own line.</source>
        <translation>Nur ein CALL kann mehrere Variablen auf einmal setzen. Gib jeder ihre eigene Zeile.</translation>
    </message>
    <message>
        <source>This line is too long. A line can have at most 10,000 characters.</source>
        <translation>Diese Zeile ist zu lang. Eine Zeile darf höchstens 10.000 Zeichen haben.</translation>
    </message>
    <message>
        <source>This %1 is never closed. Add %2 below it.</source>
        <translation>Dieses %1 wird nie geschlossen. Ergänze darunter %2.</translation>
    </message>
    <message>
        <source>Blocks can be nested at most 100 deep.</source>
        <translation>Blöcke dürfen höchstens 100-fach verschachtelt sein.</translation>
    </message>
    <message>
        <source>RETURN goes back from a module, but this is the main program. It ends with MAZE.MOVE.</source>
        <translation>RETURN kehrt aus einem Modul zurück, aber das hier ist das Hauptprogramm. Es endet mit MAZE.MOVE.</translation>
    </message>
    <message>
        <source>This %1 has no open %2 above it.</source>
        <translation>Über diesem %1 steht kein offenes %2.</translation>
    </message>
    <message>
        <source>The %1 in line %2 is still open. Close it with %3 before this %4.</source>
        <translation>Das %1 in Zeile %2 ist noch offen. Schließe es mit %3 vor diesem %4.</translation>
    </message>
    <message>
        <source>The ELSE in line %1 must be the last part of its IF.</source>
        <translation>Das ELSE in Zeile %1 muss der letzte Teil seines IF sein.</translation>
    </message>
    <message>
        <source>This line can never run. The move in line %1 starts the program again from the top.</source>
        <translation>Diese Zeile wird nie ausgeführt. Der Zug in Zeile %1 startet das Programm wieder von oben.</translation>
    </message>
    <message>
        <source>This line can never run, because no way leads to it.</source>
        <translation>Diese Zeile wird nie ausgeführt, weil kein Weg zu ihr führt.</translation>
    </message>
    <message>
        <source>REPEAT counts “%1” down to 0, and a move does not bring it back. Set it again just before this loop, or write REPEAT (%1) to leave it as it is.</source>
        <translation>REPEAT zählt „%1“ bis 0 herunter, und ein Zug stellt den Wert nicht wieder her. Setze ihn direkt vor dieser Schleife neu oder schreib REPEAT (%1), damit er bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>The REPEAT in line %1 has already counted “%2” down to 0. Set it again first, or write REPEAT (%2) there to leave it as it is.</source>
        <translation>Das REPEAT in Zeile %1 hat „%2“ schon bis 0 heruntergezählt. Setze den Wert zuerst neu oder schreib dort REPEAT (%2), damit er bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>This program never moves. It needs a MAZE.MOVE before it ends.</source>
        <translation>Dieses Programm macht nie einen Zug. Es braucht ein MAZE.MOVE, bevor es endet.</translation>
    </message>
    <message>
        <source>%1 Did you mean %2?</source>
        <translation>%1 Meinst du %2?</translation>
    </message>
    <message>
        <source>The file is empty. A level needs a picture.</source>
        <translation>Die Datei ist leer. Ein Level braucht ein Bild.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>This variable belongs to a module in another file. Rename it there.</source>
        <translation>Diese Variable gehört zu einem Modul in einer anderen Datei. Benenne sie dort um.</translation>
    </message>
    <message>
        <source>A Maze case needs 1 to %1 levels.</source>
        <translation>Ein Maze-Testfall braucht 1 bis %1 Level.</translation>
    </message>
    <message>
        <source>The levels of all cases together can have at most %L1 cells.</source>
        <translation>Die Level aller Fälle dürfen zusammen höchstens %L1 Felder haben.</translation>
    </message>
    <message>
        <source>A walker that moves at random</source>
        <translation>Ein Wanderer, der zufällig zieht</translation>
    </message>
    <message>
        <source>A walker that takes any open side at random</source>
        <translation>Ein Wanderer, der zufällig eine offene Seite nimmt</translation>
    </message>
    <message>
        <source>A random walker that turns back only at dead ends</source>
        <translation>Ein Zufallswanderer, der nur in Sackgassen umkehrt</translation>
    </message>
    <message>
        <source>A walker that follows one fixed route</source>
        <translation>Ein Wanderer, der einem festen Weg folgt</translation>
    </message>
    <message>
        <source>%1 is not a step of its own, so it never runs. Ask for the word that opens its block.</source>
        <translation>%1 ist kein eigener Schritt und läuft daher nie. Verlange das Wort, das seinen Block öffnet.</translation>
    </message>
    <message>
        <source>“%1” is not one of Maze&apos;s words.</source>
        <translation>„%1“ ist kein Wort von Maze.</translation>
    </message>
    <message>
        <source>The Maze language</source>
        <translation>Die Sprache Maze</translation>
    </message>
    <message>
        <source>Maze program</source>
        <translation>Maze-Programm</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>The program takes too long to decide its moves.</source>
        <translation>Das Programm braucht zu lange, um seine Züge zu wählen.</translation>
    </message>
    <message>
        <source>It gets out only when it is lucky.</source>
        <translation>Er kommt nur mit Glück hinaus.</translation>
    </message>
    <message>
        <source>Maze has no RANDOM. For a random number from 0 to 9, write x ~= 10.</source>
        <translation>In Maze gibt es kein RANDOM. Für eine Zufallszahl von 0 bis 9 schreib x ~= 10.</translation>
    </message>
    <message>
        <source>“%1” can be used only while its module is running or waiting in a CALL.</source>
        <translation>„%1“ geht nur, solange das Modul dazu läuft oder in einem CALL wartet.</translation>
    </message>
    <message>
        <source>The index is %1, but a new element&apos;s index must be from 0 to %2.</source>
        <translation>Der Index ist %1, aber für ein neues Element geht er nur von 0 bis %2.</translation>
    </message>
    <message>
        <source>Stopped. Steps: %1. Moves: %2.</source>
        <translation>Angehalten. Schritte: %1. Züge: %2.</translation>
    </message>
    <message>
        <source>A value is missing in these brackets. Write it as in %1.</source>
        <translation>In diesen Klammern fehlt ein Wert. Schreib es wie in %1.</translation>
    </message>
    <message>
        <source>These brackets hold too many values. Write it as in %1.</source>
        <translation>In diesen Klammern stehen zu viele Werte. Schreib es wie in %1.</translation>
    </message>
    <message>
        <source>Write = instead of :=.</source>
        <translation>Schreib = statt :=.</translation>
    </message>
    <message>
        <source>Write %1 instead of %2.</source>
        <translation>Schreib %1 statt %2.</translation>
    </message>
    <message>
        <source>NUMBER, LIST, EMPTY or UNDEFINED must follow IS. To compare two values, write ==.</source>
        <translation>Nach IS muss NUMBER, LIST, EMPTY oder UNDEFINED stehen. Um zwei Werte zu vergleichen, schreib ==.</translation>
    </message>
    <message>
        <source>One of these must follow the dot: %1.</source>
        <translation>Nach dem Punkt muss eines dieser Wörter stehen: %1.</translation>
    </message>
    <message>
        <source>Maze has whole numbers only, so there are just MATH.ABS, MATH.SIGN, MATH.MIN and MATH.MAX. For a curve, keep its values in a list.</source>
        <translation>Maze kennt nur ganze Zahlen, deshalb gibt es nur MATH.ABS, MATH.SIGN, MATH.MIN und MATH.MAX. Für eine Kurve leg ihre Werte in eine Liste.</translation>
    </message>
    <message>
        <source>For the opposite of a condition, write NOT instead of !. For another module&apos;s variable, name the module too, as in !count@main.</source>
        <translation>Für das Gegenteil einer Bedingung schreib NOT statt !. Für die Variable eines anderen Moduls nenne auch das Modul, wie in !anzahl@main.</translation>
    </message>
    <message>
        <source>There is no line @%1: in this program, and no file %1.maze in its folder.</source>
        <translation>In diesem Programm gibt es keine Zeile @%1: und in seinem Ordner keine Datei %1.maze.</translation>
    </message>
    <message>
        <source>This program runs no module @%1. If that is the main program, put the line @%1: above it.</source>
        <translation>Dieses Programm führt kein Modul @%1 aus. Wenn das Hauptprogramm gemeint ist, schreib die Zeile @%1: darüber.</translation>
    </message>
    <message>
        <source>BREAK leaves a loop, but this line is not inside a REPEAT or WHILE of this module.</source>
        <translation>BREAK verlässt eine Schleife, aber diese Zeile steht in keinem REPEAT oder WHILE dieses Moduls.</translation>
    </message>
    <message>
        <source>CONTINUE goes on with a loop, but this line is not inside a REPEAT or WHILE of this module.</source>
        <translation>CONTINUE setzt eine Schleife fort, aber diese Zeile steht in keinem REPEAT oder WHILE dieses Moduls.</translation>
    </message>
    <message>
        <source>Line %1 already starts a module of this name. Rename one.</source>
        <translation>In Zeile %1 beginnt schon ein Modul mit diesem Namen. Benenne eines um.</translation>
    </message>
    <message>
        <source>REPEAT cannot count down another module&apos;s variable. Write REPEAT %1 to repeat that many times.</source>
        <translation>REPEAT kann die Variable eines anderen Moduls nicht herunterzählen. Schreib REPEAT %1, um so oft zu wiederholen.</translation>
    </message>
    <message>
        <source>Nothing can follow %1 in its line. Go on in the next line.</source>
        <translation>Nach %1 kann in dieser Zeile nichts mehr stehen. Mach in der nächsten Zeile weiter.</translation>
    </message>
    <message>
        <source>UNASSIGN takes a whole variable and no brackets, as in x.UNASSIGN. To remove an element, use POP.</source>
        <translation>UNASSIGN braucht eine ganze Variable und keine Klammern, wie in x.UNASSIGN. Ein Element entfernst du mit POP.</translation>
    </message>
    <message>
        <source>CALL needs an @ and a module&apos;s name here, as in CALL(@turn).</source>
        <translation>CALL braucht hier ein @ und den Namen eines Moduls, wie in CALL(@drehen).</translation>
    </message>
    <message>
        <source>A module starts with a line of its own such as @turn:, and is run with CALL(@turn).</source>
        <translation>Ein Modul beginnt mit einer eigenen Zeile wie @drehen: und wird mit CALL(@drehen) ausgeführt.</translation>
    </message>
    <message>
        <source>Every move starts the program again, so this line resets “%1” and line %2 counts in vain. To set it only once, put this line inside IF %1 IS UNDEFINED.</source>
        <translation>Jeder Zug startet das Programm neu. Diese Zeile setzt „%1“ also immer zurück, und Zeile %2 zählt umsonst. Damit das nur einmal passiert, stell diese Zeile in ein IF %1 IS UNDEFINED.</translation>
    </message>
    <message>
        <source>“%1” is worked out first here, and gives just 1 or 0. Add brackets to say what you mean.</source>
        <translation>„%1“ wird hier zuerst ausgerechnet und ergibt nur 1 oder 0. Setze Klammern, um zu sagen, was du meinst.</translation>
    </message>
    <message>
        <source>The REPEAT in line %1 is counting “%2” down, so this changes how often it runs. Use another variable, or BREAK to leave the loop.</source>
        <translation>Das REPEAT in Zeile %1 zählt „%2“ gerade herunter. Das hier ändert also, wie oft es läuft. Nimm eine andere Variable, oder verlass die Schleife mit BREAK.</translation>
    </message>
    <message>
        <source>Nothing runs this module yet. That needs a line CALL(@%1).</source>
        <translation>Noch führt nichts dieses Modul aus. Dafür braucht es eine Zeile CALL(@%1).</translation>
    </message>
    <message>
        <source>“%1” is too many mazes. The width times the height can be %2 at most.</source>
        <translation>„%1“ sind zu viele Labyrinthe. Breite mal Höhe darf höchstens %2 sein.</translation>
    </message>
    <message>
        <source>“%1” is too small: there is no such maze.</source>
        <translation>„%1“ ist zu klein: So ein Labyrinth gibt es nicht.</translation>
    </message>
    <message>
        <source>The program takes too long to be tried on them all.</source>
        <translation>Das Programm braucht zu lange, um es in allen auszuprobieren.</translation>
    </message>
    <message>
        <source>This is the smallest maze that beats your program.</source>
        <translation>Das ist das kleinste Labyrinth, das dein Programm besiegt.</translation>
    </message>
    <message>
        <source>In this task it must not bump at all.</source>
        <translation>In dieser Aufgabe darf er gar nicht anstoßen.</translation>
    </message>
    <message>
        <source>It got no further.</source>
        <translation>Weiter ist er nicht gekommen.</translation>
    </message>
    <message>
        <source>On move %1 the walker turned back. From then on it goes to and fro, and never reaches an exit.</source>
        <translation>Bei Zug %1 ist der Wanderer umgekehrt. Von da an läuft er hin und her und erreicht nie einen Ausgang.</translation>
    </message>
    <message>
        <source>From move %1 on, the walker makes the same %2 moves over and over, and never reaches an exit.</source>
        <translation>Ab Zug %1 macht der Wanderer immer wieder dieselben %2 Züge und erreicht nie einen Ausgang.</translation>
    </message>
    <message numerus="yes">
        <source>This task allows %n move(s), and by then the walker had not reached an exit.</source>
        <translation>
            <numerusform>Diese Aufgabe erlaubt %n Zug, und bis dahin hatte der Wanderer keinen Ausgang erreicht.</numerusform>
            <numerusform>Diese Aufgabe erlaubt %n Züge, und bis dahin hatte der Wanderer keinen Ausgang erreicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>The walker took a wrong turn %1, going %2.</source>
        <translation>Der Wanderer ist %1 falsch abgebogen, nach %2.</translation>
    </message>
    <message>
        <source>on its first move</source>
        <translation>bei seinem ersten Zug</translation>
    </message>
    <message>
        <source>on move %1</source>
        <translation>bei Zug %1</translation>
    </message>
    <message>
        <source>north (up)</source>
        <translation>Norden (oben)</translation>
    </message>
    <message>
        <source>east (right)</source>
        <translation>Osten (rechts)</translation>
    </message>
    <message>
        <source>south (down)</source>
        <translation>Süden (unten)</translation>
    </message>
    <message>
        <source>west (left)</source>
        <translation>Westen (links)</translation>
    </message>
    <message>
        <source>The walker bumped into a locked door %1, going %2.</source>
        <translation>Der Wanderer ist %1 nach %2 gegen eine verschlossene Tür gestoßen.</translation>
    </message>
    <message>
        <source>The walker bumped into the wall %1, going %2.</source>
        <translation>Der Wanderer ist %1 nach %2 gegen die Wand gestoßen.</translation>
    </message>
    <message>
        <source>The walker could not set off.</source>
        <translation>Der Wanderer konnte nicht losgehen.</translation>
    </message>
    <message numerus="yes">
        <source>The program stopped after %n move(s).</source>
        <translation>
            <numerusform>Das Programm hat nach %n Zug angehalten.</numerusform>
            <numerusform>Das Programm hat nach %n Zügen angehalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Anything but 0 means true, so the lines inside run.</source>
        <translation>Alles außer 0 heißt wahr, also laufen die Zeilen darin.</translation>
    </message>
    <message>
        <source>0 means false, so the lines inside are skipped.</source>
        <translation>0 heißt falsch, also werden die Zeilen darin übersprungen.</translation>
    </message>
    <message>
        <source>To ask for every maze, write “%1”. The kinds are: %2.</source>
        <translation>Um alle Labyrinthe zu verlangen, schreibe „%1“. Die Arten sind: %2.</translation>
    </message>
    <message>
        <source>Maze has no %1, and says this in another way.</source>
        <translation>Maze kennt kein %1 und sagt das anders.</translation>
    </message>
    <message>
        <source>Maze needs no FOREVER or WHILE TRUE: after every move, the program starts again from the top. Leave this line out.</source>
        <translation>Maze braucht kein FOREVER oder WHILE TRUE: Nach jedem Zug beginnt das Programm wieder von oben. Lass diese Zeile weg.</translation>
    </message>
    <message>
        <source>MAZE.CAN_MOVE and MAZE.CELL are lists with an element for each side. Square brackets pick one.</source>
        <translation>MAZE.CAN_MOVE und MAZE.CELL sind Listen mit einem Element für jede Seite. Eckige Klammern wählen eines aus.</translation>
    </message>
    <message>
        <source>%1 needs round brackets.</source>
        <translation>%1 braucht runde Klammern.</translation>
    </message>
    <message>
        <source>A move is MAZE.MOVE, with one direction in round brackets. It goes one cell.</source>
        <translation>Ein Zug ist MAZE.MOVE mit einer Richtung in runden Klammern. Er geht ein Feld weit.</translation>
    </message>
    <message>
        <source>A block ends with the word that belongs to it: ENDIF, ENDWHILE or ENDREP.</source>
        <translation>Ein Block endet mit dem Wort, das zu ihm gehört: ENDIF, ENDWHILE oder ENDREP.</translation>
    </message>
    <message>
        <source>Maze has no %1 here. The lines inside a block simply follow, and a word such as ENDIF closes it.</source>
        <translation>In Maze steht hier kein %1. Die Zeilen eines Blocks folgen einfach, und ein Wort wie ENDIF schließt ihn.</translation>
    </message>
    <message>
        <source>Maze has no %1. REPEAT 4 runs the lines up to ENDREP four times. With i = 4 and REPEAT i, i counts from 3 down to 0.</source>
        <translation>Maze kennt kein %1. REPEAT 4 führt die Zeilen bis ENDREP viermal aus. Mit i = 4 und REPEAT i zählt i von 3 bis 0 herunter.</translation>
    </message>
    <message>
        <source>To multiply, Maze needs a * here.</source>
        <translation>Zum Malnehmen braucht Maze hier ein *.</translation>
    </message>
    <message>
        <source>Maze picks by chance with ~=. x ~= 4 gives x one of the numbers 0 to 3.</source>
        <translation>Maze würfelt mit ~=. x ~= 4 gibt x zufällig eine der Zahlen 0 bis 3.</translation>
    </message>
    <message>
        <source>A comment starts with #.</source>
        <translation>Ein Kommentar beginnt mit #.</translation>
    </message>
    <message>
        <source>Maze has no %1. A module starts with its name, below the main program, and CALL runs it.</source>
        <translation>Maze kennt kein %1. Ein Modul beginnt unter dem Hauptprogramm mit seinem Namen, und CALL führt es aus.</translation>
    </message>
    <message>
        <source>Maze has nothing to import: all its words are always there. Leave this line out.</source>
        <translation>Maze muss nichts importieren: Alle Wörter sind immer da. Lass diese Zeile weg.</translation>
    </message>
    <message>
        <source>Maze needs no %1: the program starts at its first line. Leave this line out.</source>
        <translation>Maze braucht kein %1: Das Programm beginnt in seiner ersten Zeile. Lass diese Zeile weg.</translation>
    </message>
    <message>
        <source>Maze has no %1. After every move, the program starts again from the top by itself. WHILE and REPEAT make other loops.</source>
        <translation>Maze kennt kein %1. Nach jedem Zug beginnt das Programm von selbst wieder von oben. Andere Schleifen macht man mit WHILE und REPEAT.</translation>
    </message>
    <message>
        <source>The walker does not turn: each move says which way it goes, as in MAZE.MOVE(MAZE.INDEX_EAST).</source>
        <translation>Der Wanderer dreht sich nicht: Jeder Zug nennt seine Richtung, wie in MAZE.MOVE(MAZE.INDEX_EAST).</translation>
    </message>
    <message>
        <source>Maze has no UNTIL. WHILE NOT goes round until its test is true, and ENDWHILE closes it.</source>
        <translation>Maze kennt kein UNTIL. WHILE NOT wiederholt, bis seine Bedingung wahr ist, und ENDWHILE schließt es.</translation>
    </message>
    <message>
        <source>REPEAT needs to know how often, as in REPEAT 4.</source>
        <translation>REPEAT muss wissen, wie oft, wie in REPEAT 4.</translation>
    </message>
    <message>
        <source>Maze has no %1 here. Put what follows in a line of its own, and close the block below it.</source>
        <translation>In Maze steht hier kein %1. Schreib das Folgende in eine eigene Zeile, und schließe den Block darunter.</translation>
    </message>
    <message>
        <source>A dot joins MAZE to the word after it.</source>
        <translation>Ein Punkt verbindet MAZE mit dem Wort danach.</translation>
    </message>
    <message>
        <source>This is a value, and needs no brackets.</source>
        <translation>Das ist ein Wert und braucht keine Klammern.</translation>
    </message>
    <message>
        <source>The directions are MAZE.INDEX_NORTH (up), MAZE.INDEX_EAST (right), MAZE.INDEX_SOUTH (down) and MAZE.INDEX_WEST (left).</source>
        <translation>Die Richtungen sind MAZE.INDEX_NORTH (oben), MAZE.INDEX_EAST (rechts), MAZE.INDEX_SOUTH (unten) und MAZE.INDEX_WEST (links).</translation>
    </message>
    <message>
        <source>The = comes second in &lt;= and &gt;=.</source>
        <translation>In &lt;= und &gt;= steht das = hinten.</translation>
    </message>
    <message>
        <source>Maze multiplies with a *, and not with an x.</source>
        <translation>Maze nimmt mit * mal, nicht mit x.</translation>
    </message>
    <message>
        <source>%1 Try: %2</source>
        <translation>%1 Versuch es so: %2</translation>
    </message>
    <message>
        <source>No block is open that this could close. Leave this line out.</source>
        <translation>Es ist kein Block offen, den das schließen könnte. Lass diese Zeile weg.</translation>
    </message>
    <message>
        <source>Maze has no %1. Write 1 for true, and 0 for false.</source>
        <translation>Maze kennt kein %1. Schreib 1 für wahr und 0 für falsch.</translation>
    </message>
    <message>
        <source>Maze needs no FOREVER: after every move, the program starts again from the top. Leave out this line and its ENDREP.</source>
        <translation>Maze braucht kein FOREVER: Nach jedem Zug beginnt das Programm wieder von oben. Lass diese Zeile und ihr ENDREP weg.</translation>
    </message>
    <message>
        <source>“%1” has no value. That direction is written %2.</source>
        <translation>„%1“ hat keinen Wert. Diese Richtung schreibt man %2.</translation>
    </message>
    <message>
        <source>Insert %1</source>
        <translation>%1 einfügen</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>Diese Zeile entfernen</translation>
    </message>
    <message>
        <source>Maze has no command “%1”. If it is a variable, an = must follow it.</source>
        <translation>Maze hat keinen Befehl „%1“. Wenn es eine Variable ist, muss ein = folgen.</translation>
    </message>
    <message>
        <source>Each side of OR needs a whole test of its own.</source>
        <translation>Jede Seite von OR braucht eine eigene, ganze Bedingung.</translation>
    </message>
    <message>
        <source>This is a list. Square brackets pick one of its elements.</source>
        <translation>Das ist eine Liste. Eckige Klammern wählen eines ihrer Elemente aus.</translation>
    </message>
    <message>
        <source>Look for a loop that never ends.</source>
        <translation>Such nach einer Schleife, die nie endet.</translation>
    </message>
    <message>
        <source>This list has no [%1]. The number between [ and ] can be 0 to %2.</source>
        <translation>Diese Liste hat kein [%1]. Die Zahl zwischen [ und ] kann 0 bis %2 sein.</translation>
    </message>
    <message>
        <source>On move %1 the walker had a key, but turned away from the locked door. It goes round in a circle, and never reaches an exit.</source>
        <translation>Bei Zug %1 hatte der Wanderer einen Schlüssel, hat sich aber von der verschlossenen Tür abgewandt. Er läuft im Kreis und erreicht nie einen Ausgang.</translation>
    </message>
    <message>
        <source>“%1” has no value yet. Set it first, as in %1 = 0.</source>
        <translation>„%1“ hat noch keinen Wert. Setze ihn zuerst, wie in %1 = 0.</translation>
    </message>
    <message>
        <source>Line %1 takes an element out of a list, but does not keep it. To keep it, write %2 = %3.</source>
        <translation>Zeile %1 nimmt ein Element aus einer Liste, behält es aber nicht. Um es zu behalten, schreib %2 = %3.</translation>
    </message>
    <message>
        <source>Each module has its own variables.</source>
        <translation>Jedes Modul hat seine eigenen Variablen.</translation>
    </message>
    <message>
        <source>“%1” is never given a value.</source>
        <translation>„%1“ bekommt nie einen Wert.</translation>
    </message>
    <message>
        <source>This line can never run. The %1 in line %2 always jumps away before it.</source>
        <translation>Diese Zeile wird nie ausgeführt. Das %1 in Zeile %2 springt immer vorher weg.</translation>
    </message>
    <message>
        <source>%1 is a side or -1, not a yes or no. Every number but 0 counts as true, even -1. Compare it with a side, or write %1 &lt;&gt; -1.</source>
        <translation>%1 ist eine Seite oder -1, kein Ja oder Nein. Jede Zahl außer 0 gilt als wahr, auch -1. Vergleiche es mit einer Seite, oder schreib %1 &lt;&gt; -1.</translation>
    </message>
    <message>
        <source>This CALL wants a value, but the module ended without giving one. Every way through it must reach a RETURN with a value, such as RETURN(1).</source>
        <translation>Dieses CALL will einen Wert, aber das Modul endete, ohne einen zu geben. Jeder Weg durch das Modul muss zu einem RETURN mit einem Wert führen, etwa RETURN(1).</translation>
    </message>
    <message numerus="yes">
        <source>A CALL needs one variable for each value that the module returns. It gave %n value(s), but the number of variables here is %1.</source>
        <translation>
            <numerusform>Ein CALL braucht eine Variable für jeden Wert, den das Modul zurückgibt. Es gab %n Wert zurück, aber die Zahl der Variablen ist hier %1.</numerusform>
            <numerusform>Ein CALL braucht eine Variable für jeden Wert, den das Modul zurückgibt. Es gab %n Werte zurück, aber die Zahl der Variablen ist hier %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Does the test of the WHILE in line %1 ever become false?</source>
        <translation>Wird die Bedingung des WHILE in Zeile %1 jemals falsch?</translation>
    </message>
    <message>
        <source>Is there a loop that never ends?</source>
        <translation>Gibt es eine Schleife, die nie endet?</translation>
    </message>
    <message>
        <source>“%1” is empty, so there is nothing to remove. Does the program take out more than it puts in? IF %1 IS EMPTY tests for that.</source>
        <translation>„%1“ ist leer, es gibt also nichts zu entfernen. Nimmt das Programm mehr heraus, als es hineinlegt? IF %1 IS EMPTY prüft das.</translation>
    </message>
    <message>
        <source>The program has taken 1,000,000 steps without a move.</source>
        <translation>Das Programm hat 1.000.000 Schritte ohne einen Zug gemacht.</translation>
    </message>
    <message>
        <source>It could not go on in line %1: %2</source>
        <translation>In Zeile %1 ging es nicht weiter: %2</translation>
    </message>
    <message>
        <source>%1 cannot be part of an expression. Give it a line of its own, as in d = %2.POP() or %2.PUSH(d).</source>
        <translation>%1 kann nicht Teil eines Ausdrucks sein. Gib ihm eine eigene Zeile, wie in d = %2.POP() oder %2.PUSH(d).</translation>
    </message>
    <message numerus="yes">
        <source>It went on to bump more often than this task allows, which is %n time(s).</source>
        <translation>
            <numerusform>Danach ist er öfter angestoßen, als diese Aufgabe erlaubt, nämlich mehr als %n-mal.</numerusform>
            <numerusform>Danach ist er öfter angestoßen, als diese Aufgabe erlaubt, nämlich mehr als %n-mal.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tenprint::why::Narrator</name>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 ist %2.</translation>
    </message>
    <message>
        <source>%1 made it %2.</source>
        <translation>%1 machte daraus %2.</translation>
    </message>
    <message>
        <source>Machine code made it %1.</source>
        <translation>Maschinencode machte daraus %1.</translation>
    </message>
    <message>
        <source>It became %1 while the C64 was at READY.</source>
        <translation>Daraus wurde %1, während der C64 bei READY. stand.</translation>
    </message>
    <message>
        <source>You changed this in the debugger: %1, to %2.</source>
        <translation>Das hast du im Debugger geändert: %1, auf %2.</translation>
    </message>
    <message>
        <source>The run has only come as far as %1, and not to line %2.</source>
        <translation>Der Lauf ist nur bis %1 gekommen, und nicht bis Zeile %2.</translation>
    </message>
    <message>
        <source>The run came to %1, and never went on from there to line %2.</source>
        <translation>Der Lauf kam zu %1 und ging von dort nie zu Zeile %2 weiter.</translation>
    </message>
    <message>
        <source>A line that was typed at READY. had a part in it.</source>
        <translation>Eine bei READY. eingetippte Zeile war daran beteiligt.</translation>
    </message>
    <message>
        <source>The run stopped at %1.</source>
        <translation>Der Lauf hielt bei %1 an.</translation>
    </message>
    <message>
        <source>The value was read from %1.</source>
        <translation>Der Wert wurde aus %1 gelesen.</translation>
    </message>
    <message>
        <source>%1 called the lines that did it.</source>
        <translation>%1 rief die Zeilen auf, die das taten.</translation>
    </message>
    <message>
        <source>the screen or memory</source>
        <translation>den Bildschirm oder den Speicher</translation>
    </message>
    <message>
        <source>%1 would change %2, but it never ran.</source>
        <translation>%1 würde %2 ändern, ist aber nie gelaufen.</translation>
    </message>
    <message>
        <source>%1 would change %2, but it did not run in time.</source>
        <translation>%1 würde %2 ändern, ist aber nicht rechtzeitig gelaufen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 chose another way %n time(s).</source>
        <translation>
            <numerusform>%1 wählte %n-mal einen anderen Weg.</numerusform>
            <numerusform>%1 wählte %n-mal einen anderen Weg.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 kept the loop going %n time(s).</source>
        <translation>
            <numerusform>%1 ließ die Schleife %n-mal weiterlaufen.</numerusform>
            <numerusform>%1 ließ die Schleife %n-mal weiterlaufen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 ended the loop.</source>
        <translation>%1 beendete die Schleife.</translation>
    </message>
    <message>
        <source>The test %1 was true%2.</source>
        <translation>Die Bedingung %1 war wahr%2.</translation>
    </message>
    <message>
        <source>The test %1 was false%2.</source>
        <translation>Die Bedingung %1 war falsch%2.</translation>
    </message>
    <message numerus="yes">
        <source>The test %1 was true all %n time(s).</source>
        <translation>
            <numerusform>Die Bedingung %1 war alle %n Mal wahr.</numerusform>
            <numerusform>Die Bedingung %1 war alle %n Mal wahr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The test %1 was true the last %n time(s).</source>
        <translation>
            <numerusform>Die Bedingung %1 war die letzten %n Mal wahr.</numerusform>
            <numerusform>Die Bedingung %1 war die letzten %n Mal wahr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The test %1 was false all %n time(s).</source>
        <translation>
            <numerusform>Die Bedingung %1 war alle %n Mal falsch.</numerusform>
            <numerusform>Die Bedingung %1 war alle %n Mal falsch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The test %1 was false the last %n time(s).</source>
        <translation>
            <numerusform>Die Bedingung %1 war die letzten %n Mal falsch.</numerusform>
            <numerusform>Die Bedingung %1 war die letzten %n Mal falsch.</numerusform>
        </translation>
    </message>
    <message>
        <source>The closest was %1.</source>
        <translation>Am knappsten war %1.</translation>
    </message>
    <message>
        <source>%1 chose the way.</source>
        <translation>%1 wählte den Weg.</translation>
    </message>
    <message>
        <source>That let line %1 run.</source>
        <translation>Deshalb lief Zeile %1.</translation>
    </message>
    <message>
        <source>Chance had a part in it.</source>
        <translation>Der Zufall war daran beteiligt.</translation>
    </message>
    <message>
        <source>It came from the keyboard.</source>
        <translation>Das kam von der Tastatur.</translation>
    </message>
    <message>
        <source>It read the clock.</source>
        <translation>Dabei wurde die Uhr gelesen.</translation>
    </message>
    <message>
        <source>Nothing had given %1 a value yet.</source>
        <translation>%1 hatte noch keinen Wert bekommen.</translation>
    </message>
    <message>
        <source>%1 was %2</source>
        <translation>%1 war %2</translation>
    </message>
    <message numerus="yes">
        <source>It added to %1 %n time(s).</source>
        <translation>
            <numerusform>So wurde %1 %n-mal erhöht.</numerusform>
            <numerusform>So wurde %1 %n-mal erhöht.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cleared all variables.</source>
        <translation>%1 löschte alle Variablen.</translation>
    </message>
    <message>
        <source>%1 made the move.</source>
        <translation>%1 machte den Zug.</translation>
    </message>
    <message>
        <source>%1 defined the function.</source>
        <translation>%1 legte die Funktion fest.</translation>
    </message>
    <message>
        <source>%1 gave the result back.</source>
        <translation>%1 gab das Ergebnis zurück.</translation>
    </message>
    <message>
        <source>%1 made the array, with nothing in it.</source>
        <translation>%1 legte das Array an, noch leer.</translation>
    </message>
    <message>
        <source>%1 ran.</source>
        <translation>%1 ist gelaufen.</translation>
    </message>
    <message>
        <source>%1 set %2 to %3.</source>
        <translation>%1 setzte %2 auf %3.</translation>
    </message>
    <message>
        <source>%1 put %2 at address %3.</source>
        <translation>%1 schrieb %2 an die Adresse %3.</translation>
    </message>
    <message>
        <source>%1 printed it.</source>
        <translation>%1 hat es ausgegeben.</translation>
    </message>
    <message>
        <source>%1 put %2 in column %3, row %4.</source>
        <translation>%1 schrieb %2 in Spalte %3, Zeile %4.</translation>
    </message>
    <message>
        <source>%1 starts the program again from the top, so the run never came to line %2.</source>
        <translation>Nach %1 beginnt das Programm wieder oben, deshalb kam der Lauf nie zu Zeile %2.</translation>
    </message>
    <message>
        <source>Then line %1 made a move, and a move starts the program again from the top.</source>
        <translation>Dann machte Zeile %1 einen Zug, und nach einem Zug beginnt das Programm wieder oben.</translation>
    </message>
    <message numerus="yes">
        <source>It ran %n time(s), but %1 is still what it was before the first.</source>
        <translation>
            <numerusform>Das lief %n-mal, aber %1 hat noch denselben Wert wie vor dem ersten Mal.</numerusform>
            <numerusform>Das lief %n-mal, aber %1 hat noch denselben Wert wie vor dem ersten Mal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It ran %n time(s), and the last time it left %1 as it was.</source>
        <translation>
            <numerusform>Das lief %n-mal, und beim letzten Mal blieb %1 gleich.</numerusform>
            <numerusform>Das lief %n-mal, und beim letzten Mal blieb %1 gleich.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It set %1 %n time(s).</source>
        <translation>
            <numerusform>So wurde %1 %n-mal gesetzt.</numerusform>
            <numerusform>So wurde %1 %n-mal gesetzt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It made %1 smaller %n time(s).</source>
        <translation>
            <numerusform>So wurde %1 %n-mal verkleinert.</numerusform>
            <numerusform>So wurde %1 %n-mal verkleinert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It ran %n time(s).</source>
        <translation>
            <numerusform>Das lief %n-mal.</numerusform>
            <numerusform>Das lief %n-mal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It ran %1 times, and %n of those count here.</source>
        <translation>
            <numerusform>Das lief %1-mal, und %n-mal davon zählt hier.</numerusform>
            <numerusform>Das lief %1-mal, und %n-mal davon zählen hier.</numerusform>
        </translation>
    </message>
</context>
</TS>
