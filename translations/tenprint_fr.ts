<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR" sourcelanguage="en_US">
<context>
    <name>Addresses</name>
    <message>
        <source>Processor port: directions</source>
        <translation>Port du processeur&#xa0;: directions</translation>
    </message>
    <message>
        <source>Processor port: which ROMs are switched in</source>
        <translation>Port du processeur&#xa0;: ROM activées</translation>
    </message>
    <message>
        <source>Address of the last POKE, PEEK or SYS</source>
        <translation>Adresse du dernier POKE, PEEK ou SYS</translation>
    </message>
    <message>
        <source>Pointer to the BASIC program</source>
        <translation>Pointeur vers le programme BASIC</translation>
    </message>
    <message>
        <source>Pointer to the variables</source>
        <translation>Pointeur vers les variables</translation>
    </message>
    <message>
        <source>Pointer to the arrays</source>
        <translation>Pointeur vers les tableaux</translation>
    </message>
    <message>
        <source>Pointer to the end of the arrays</source>
        <translation>Pointeur vers la fin des tableaux</translation>
    </message>
    <message>
        <source>Pointer to the strings</source>
        <translation>Pointeur vers les chaînes</translation>
    </message>
    <message>
        <source>Pointer to the end of BASIC&apos;s memory</source>
        <translation>Pointeur vers la fin de la mémoire du BASIC</translation>
    </message>
    <message>
        <source>Number of the BASIC line that is running</source>
        <translation>Numéro de la ligne BASIC en cours</translation>
    </message>
    <message>
        <source>Number of the DATA line being read</source>
        <translation>Numéro de la ligne DATA en cours de lecture</translation>
    </message>
    <message>
        <source>Pointer to the next DATA item</source>
        <translation>Pointeur vers le prochain élément de DATA</translation>
    </message>
    <message>
        <source>Floating-point accumulator</source>
        <translation>Accumulateur à virgule flottante</translation>
    </message>
    <message>
        <source>Floating-point argument</source>
        <translation>Argument à virgule flottante</translation>
    </message>
    <message>
        <source>Pointer to the BASIC text that is running</source>
        <translation>Pointeur vers le texte BASIC en cours</translation>
    </message>
    <message>
        <source>CHRGET: reads BASIC&apos;s next character</source>
        <translation>CHRGET&#xa0;: lit le caractère suivant du BASIC</translation>
    </message>
    <message>
        <source>Seed of RND</source>
        <translation>Graine de RND</translation>
    </message>
    <message>
        <source>Status of input and output (ST)</source>
        <translation>État des entrées et sorties (ST)</translation>
    </message>
    <message>
        <source>RUN/STOP key: 127 while it is down</source>
        <translation>Touche RUN/STOP&#xa0;: 127 quand elle est enfoncée</translation>
    </message>
    <message>
        <source>Clock (TI)</source>
        <translation>Horloge (TI)</translation>
    </message>
    <message>
        <source>Device last used</source>
        <translation>Dernier périphérique utilisé</translation>
    </message>
    <message>
        <source>Key that is down: 64 for none</source>
        <translation>Touche enfoncée&#xa0;: 64 si aucune</translation>
    </message>
    <message>
        <source>Number of keys in the keyboard buffer</source>
        <translation>Nombre de touches dans le tampon du clavier</translation>
    </message>
    <message>
        <source>Reverse printing</source>
        <translation>Affichage inversé</translation>
    </message>
    <message>
        <source>Cursor: 0 while it blinks</source>
        <translation>Curseur&#xa0;: 0 quand il clignote</translation>
    </message>
    <message>
        <source>Pointer to the cursor&apos;s line</source>
        <translation>Pointeur vers la ligne du curseur</translation>
    </message>
    <message>
        <source>Cursor column</source>
        <translation>Colonne du curseur</translation>
    </message>
    <message>
        <source>Quote mode</source>
        <translation>Mode guillemets</translation>
    </message>
    <message>
        <source>Cursor row</source>
        <translation>Rangée du curseur</translation>
    </message>
    <message>
        <source>Links between screen rows</source>
        <translation>Liens entre les rangées de l’écran</translation>
    </message>
    <message>
        <source>Pointer to the colors of the cursor&apos;s line</source>
        <translation>Pointeur vers les couleurs de la ligne du curseur</translation>
    </message>
    <message>
        <source>Free for programs</source>
        <translation>Libre pour les programmes</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pile</translation>
    </message>
    <message>
        <source>Line typed for BASIC or INPUT</source>
        <translation>Ligne tapée pour le BASIC ou INPUT</translation>
    </message>
    <message>
        <source>Keyboard buffer</source>
        <translation>Tampon du clavier</translation>
    </message>
    <message>
        <source>Text color</source>
        <translation>Couleur du texte</translation>
    </message>
    <message>
        <source>Page of the screen that PRINT uses</source>
        <translation>Page de l’écran utilisée par PRINT</translation>
    </message>
    <message>
        <source>Which keys repeat</source>
        <translation>Touches qui se répètent</translation>
    </message>
    <message>
        <source>SHIFT, Commodore and CTRL keys</source>
        <translation>Touches SHIFT, Commodore et CTRL</translation>
    </message>
    <message>
        <source>Vector: BASIC error</source>
        <translation>Vecteur&#xa0;: erreur BASIC</translation>
    </message>
    <message>
        <source>Vector: BASIC prompt</source>
        <translation>Vecteur&#xa0;: invite du BASIC</translation>
    </message>
    <message>
        <source>Vector: tokenize a line</source>
        <translation>Vecteur&#xa0;: coder une ligne</translation>
    </message>
    <message>
        <source>Vector: list a keyword</source>
        <translation>Vecteur&#xa0;: lister un mot-clé</translation>
    </message>
    <message>
        <source>Vector: next statement</source>
        <translation>Vecteur&#xa0;: instruction suivante</translation>
    </message>
    <message>
        <source>Vector: next operand</source>
        <translation>Vecteur&#xa0;: opérande suivant</translation>
    </message>
    <message>
        <source>A register for SYS</source>
        <translation>Registre A pour SYS</translation>
    </message>
    <message>
        <source>X register for SYS</source>
        <translation>Registre X pour SYS</translation>
    </message>
    <message>
        <source>Y register for SYS</source>
        <translation>Registre Y pour SYS</translation>
    </message>
    <message>
        <source>Status register for SYS</source>
        <translation>Registre d’état pour SYS</translation>
    </message>
    <message>
        <source>Jump to USR</source>
        <translation>Saut vers USR</translation>
    </message>
    <message>
        <source>Vector: interrupt (IRQ)</source>
        <translation>Vecteur&#xa0;: interruption (IRQ)</translation>
    </message>
    <message>
        <source>Vector: BRK</source>
        <translation>Vecteur&#xa0;: BRK</translation>
    </message>
    <message>
        <source>Vector: non-maskable interrupt (NMI)</source>
        <translation>Vecteur&#xa0;: interruption non masquable (NMI)</translation>
    </message>
    <message>
        <source>Vector: print a character</source>
        <translation>Vecteur&#xa0;: afficher un caractère</translation>
    </message>
    <message>
        <source>Vector: check RUN/STOP</source>
        <translation>Vecteur&#xa0;: tester RUN/STOP</translation>
    </message>
    <message>
        <source>Vectors: input and output</source>
        <translation>Vecteurs&#xa0;: entrées et sorties</translation>
    </message>
    <message>
        <source>Tape buffer, free for programs</source>
        <translation>Tampon de la cassette, libre pour les programmes</translation>
    </message>
    <message>
        <source>Processor&apos;s vector: NMI</source>
        <translation>Vecteur du processeur&#xa0;: NMI</translation>
    </message>
    <message>
        <source>Processor&apos;s vector: reset</source>
        <translation>Vecteur du processeur&#xa0;: réinitialisation</translation>
    </message>
    <message>
        <source>Processor&apos;s vector: IRQ and BRK</source>
        <translation>Vecteur du processeur&#xa0;: IRQ et BRK</translation>
    </message>
    <message>
        <source>Sprites: X beyond 255</source>
        <translation>Sprites&#xa0;: X au-delà de 255</translation>
    </message>
    <message>
        <source>Video control: vertical scroll, rows, blanking, bitmap</source>
        <translation>Contrôle vidéo&#xa0;: défilement vertical, rangées, extinction, bitmap</translation>
    </message>
    <message>
        <source>Raster line</source>
        <translation>Ligne de balayage</translation>
    </message>
    <message>
        <source>Light pen</source>
        <translation>Crayon optique</translation>
    </message>
    <message>
        <source>Sprites: on or off</source>
        <translation>Sprites&#xa0;: activés ou non</translation>
    </message>
    <message>
        <source>Video control: horizontal scroll, columns, multicolor</source>
        <translation>Contrôle vidéo&#xa0;: défilement horizontal, colonnes, multicolore</translation>
    </message>
    <message>
        <source>Sprites: double height</source>
        <translation>Sprites&#xa0;: double hauteur</translation>
    </message>
    <message>
        <source>Where the screen and the characters are</source>
        <translation>Emplacement de l’écran et des caractères</translation>
    </message>
    <message>
        <source>Video interrupts that have happened</source>
        <translation>Interruptions vidéo survenues</translation>
    </message>
    <message>
        <source>Video interrupts that are allowed</source>
        <translation>Interruptions vidéo autorisées</translation>
    </message>
    <message>
        <source>Sprites: behind the text</source>
        <translation>Sprites&#xa0;: derrière le texte</translation>
    </message>
    <message>
        <source>Sprites: multicolor</source>
        <translation>Sprites&#xa0;: multicolores</translation>
    </message>
    <message>
        <source>Sprites: double width</source>
        <translation>Sprites&#xa0;: double largeur</translation>
    </message>
    <message>
        <source>Sprites that have hit a sprite</source>
        <translation>Sprites qui ont touché un sprite</translation>
    </message>
    <message>
        <source>Sprites that have hit the text</source>
        <translation>Sprites qui ont touché le texte</translation>
    </message>
    <message>
        <source>Border color</source>
        <translation>Couleur de la bordure</translation>
    </message>
    <message>
        <source>Background color</source>
        <translation>Couleur du fond</translation>
    </message>
    <message>
        <source>Extra background color</source>
        <translation>Couleur de fond supplémentaire</translation>
    </message>
    <message>
        <source>Sprites: shared color</source>
        <translation>Sprites&#xa0;: couleur commune</translation>
    </message>
    <message>
        <source>Sound filter: cutoff frequency</source>
        <translation>Filtre sonore&#xa0;: fréquence de coupure</translation>
    </message>
    <message>
        <source>Sound filter: resonance and voices</source>
        <translation>Filtre sonore&#xa0;: résonance et voix</translation>
    </message>
    <message>
        <source>Sound volume and filter mode</source>
        <translation>Volume du son et mode du filtre</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>Manette à molette</translation>
    </message>
    <message>
        <source>Voice 3: waveform now</source>
        <translation>Voix 3&#xa0;: forme d’onde actuelle</translation>
    </message>
    <message>
        <source>Voice 3: loudness now</source>
        <translation>Voix 3&#xa0;: volume actuel</translation>
    </message>
    <message>
        <source>Joystick 2 and keyboard columns</source>
        <translation>Joystick 2 et colonnes du clavier</translation>
    </message>
    <message>
        <source>Joystick 1 and keyboard rows</source>
        <translation>Joystick 1 et rangées du clavier</translation>
    </message>
    <message>
        <source>Video bank and serial bus</source>
        <translation>Banque vidéo et bus série</translation>
    </message>
    <message>
        <source>User port</source>
        <translation>Port utilisateur</translation>
    </message>
    <message>
        <source>Voice %1: frequency</source>
        <translation>Voix %1&#xa0;: fréquence</translation>
    </message>
    <message>
        <source>Voice %1: pulse width</source>
        <translation>Voix %1&#xa0;: largeur d’impulsion</translation>
    </message>
    <message>
        <source>Voice %1: waveform and gate</source>
        <translation>Voix %1&#xa0;: forme d’onde et déclenchement</translation>
    </message>
    <message>
        <source>Voice %1: attack and decay</source>
        <translation>Voix %1&#xa0;: attaque et déclin</translation>
    </message>
    <message>
        <source>Voice %1: sustain and release</source>
        <translation>Voix %1&#xa0;: maintien et relâchement</translation>
    </message>
    <message>
        <source>CIA %1: port directions</source>
        <translation>CIA %1&#xa0;: directions des ports</translation>
    </message>
    <message>
        <source>CIA %1: timer A</source>
        <translation>CIA %1&#xa0;: minuteur A</translation>
    </message>
    <message>
        <source>CIA %1: timer B</source>
        <translation>CIA %1&#xa0;: minuteur B</translation>
    </message>
    <message>
        <source>CIA %1: time of day</source>
        <translation>CIA %1&#xa0;: heure</translation>
    </message>
    <message>
        <source>CIA %1: serial data</source>
        <translation>CIA %1&#xa0;: données série</translation>
    </message>
    <message>
        <source>CIA %1: interrupts</source>
        <translation>CIA %1&#xa0;: interruptions</translation>
    </message>
    <message>
        <source>CIA %1: control of timer A</source>
        <translation>CIA %1&#xa0;: contrôle du minuteur A</translation>
    </message>
    <message>
        <source>CIA %1: control of timer B</source>
        <translation>CIA %1&#xa0;: contrôle du minuteur B</translation>
    </message>
    <message>
        <source>BASIC: print READY. and wait</source>
        <translation>BASIC&#xa0;: afficher READY. et attendre</translation>
    </message>
    <message>
        <source>BASIC: run the next statement</source>
        <translation>BASIC&#xa0;: exécuter l’instruction suivante</translation>
    </message>
    <message>
        <source>BASIC: PRINT</source>
        <translation>BASIC&#xa0;: PRINT</translation>
    </message>
    <message>
        <source>BASIC: start a new line</source>
        <translation>BASIC&#xa0;: aller à la ligne</translation>
    </message>
    <message>
        <source>BASIC: print the text at A and Y</source>
        <translation>BASIC&#xa0;: afficher le texte pointé par A et Y</translation>
    </message>
    <message>
        <source>BASIC: read a number</source>
        <translation>BASIC&#xa0;: lire un nombre</translation>
    </message>
    <message>
        <source>BASIC: read an expression</source>
        <translation>BASIC&#xa0;: lire une expression</translation>
    </message>
    <message>
        <source>BASIC: skip a comma</source>
        <translation>BASIC&#xa0;: passer une virgule</translation>
    </message>
    <message>
        <source>BASIC: find a variable</source>
        <translation>BASIC&#xa0;: trouver une variable</translation>
    </message>
    <message>
        <source>BASIC: number to A and Y</source>
        <translation>BASIC&#xa0;: nombre vers A et Y</translation>
    </message>
    <message>
        <source>BASIC: A and Y to a number</source>
        <translation>BASIC&#xa0;: A et Y vers un nombre</translation>
    </message>
    <message>
        <source>BASIC: Y to a number</source>
        <translation>BASIC&#xa0;: Y vers un nombre</translation>
    </message>
    <message>
        <source>BASIC: read a byte into X</source>
        <translation>BASIC&#xa0;: lire un octet dans X</translation>
    </message>
    <message>
        <source>BASIC: number to an address</source>
        <translation>BASIC&#xa0;: nombre vers une adresse</translation>
    </message>
    <message>
        <source>BASIC: print the number in A and X</source>
        <translation>BASIC&#xa0;: afficher le nombre contenu dans A et X</translation>
    </message>
    <message>
        <source>Move the cursor to row X, column Y</source>
        <translation>Placer le curseur rangée X, colonne Y</translation>
    </message>
    <message>
        <source>Clear the screen</source>
        <translation>Effacer l’écran</translation>
    </message>
    <message>
        <source>Move the cursor home</source>
        <translation>Ramener le curseur en haut à gauche</translation>
    </message>
    <message>
        <source>Update the cursor&apos;s pointers</source>
        <translation>Mettre à jour les pointeurs du curseur</translation>
    </message>
    <message>
        <source>Scroll the screen</source>
        <translation>Faire défiler l’écran</translation>
    </message>
    <message>
        <source>Clear row X</source>
        <translation>Effacer la rangée X</translation>
    </message>
    <message>
        <source>The usual interrupt: clock, cursor and keyboard</source>
        <translation>L’interruption habituelle&#xa0;: horloge, curseur et clavier</translation>
    </message>
    <message>
        <source>End an interrupt</source>
        <translation>Terminer une interruption</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialisation</translation>
    </message>
    <message>
        <source>Start of a non-maskable interrupt</source>
        <translation>Début d’une interruption non masquable</translation>
    </message>
    <message>
        <source>Start of an interrupt</source>
        <translation>Début d’une interruption</translation>
    </message>
    <message>
        <source>CINT: set up the screen</source>
        <translation>CINT&#xa0;: préparer l’écran</translation>
    </message>
    <message>
        <source>IOINIT: set up the chips</source>
        <translation>IOINIT&#xa0;: préparer les puces</translation>
    </message>
    <message>
        <source>RESTOR: reset the vectors</source>
        <translation>RESTOR&#xa0;: rétablir les vecteurs</translation>
    </message>
    <message>
        <source>SCNKEY: scan the keyboard</source>
        <translation>SCNKEY&#xa0;: scruter le clavier</translation>
    </message>
    <message>
        <source>READST: read the status</source>
        <translation>READST&#xa0;: lire l’état</translation>
    </message>
    <message>
        <source>SETLFS: choose a file and a device</source>
        <translation>SETLFS&#xa0;: choisir un fichier et un périphérique</translation>
    </message>
    <message>
        <source>SETNAM: choose a file name</source>
        <translation>SETNAM&#xa0;: choisir un nom de fichier</translation>
    </message>
    <message>
        <source>OPEN: open a file</source>
        <translation>OPEN&#xa0;: ouvrir un fichier</translation>
    </message>
    <message>
        <source>CLOSE: close a file</source>
        <translation>CLOSE&#xa0;: fermer un fichier</translation>
    </message>
    <message>
        <source>CHKIN: read from a file</source>
        <translation>CHKIN&#xa0;: lire dans un fichier</translation>
    </message>
    <message>
        <source>CHKOUT: write to a file</source>
        <translation>CHKOUT&#xa0;: écrire dans un fichier</translation>
    </message>
    <message>
        <source>CLRCHN: back to keyboard and screen</source>
        <translation>CLRCHN&#xa0;: revenir au clavier et à l’écran</translation>
    </message>
    <message>
        <source>CHRIN: read a character</source>
        <translation>CHRIN&#xa0;: lire un caractère</translation>
    </message>
    <message>
        <source>CHROUT: print the character in A</source>
        <translation>CHROUT&#xa0;: afficher le caractère contenu dans A</translation>
    </message>
    <message>
        <source>LOAD: load a file</source>
        <translation>LOAD&#xa0;: charger un fichier</translation>
    </message>
    <message>
        <source>SAVE: save a file</source>
        <translation>SAVE&#xa0;: enregistrer un fichier</translation>
    </message>
    <message>
        <source>SETTIM: set the clock</source>
        <translation>SETTIM&#xa0;: régler l’horloge</translation>
    </message>
    <message>
        <source>RDTIM: read the clock</source>
        <translation>RDTIM&#xa0;: lire l’horloge</translation>
    </message>
    <message>
        <source>STOP: check RUN/STOP</source>
        <translation>STOP&#xa0;: tester RUN/STOP</translation>
    </message>
    <message>
        <source>GETIN: get a key</source>
        <translation>GETIN&#xa0;: lire une touche</translation>
    </message>
    <message>
        <source>CLALL: forget all files</source>
        <translation>CLALL&#xa0;: oublier tous les fichiers</translation>
    </message>
    <message>
        <source>UDTIM: advance the clock</source>
        <translation>UDTIM&#xa0;: faire avancer l’horloge</translation>
    </message>
    <message>
        <source>SCREEN: size of the screen</source>
        <translation>SCREEN&#xa0;: taille de l’écran</translation>
    </message>
    <message>
        <source>PLOT: read or move the cursor</source>
        <translation>PLOT&#xa0;: lire ou déplacer le curseur</translation>
    </message>
    <message>
        <source>BASIC ROM</source>
        <translation>ROM du BASIC</translation>
    </message>
    <message>
        <source>Character ROM</source>
        <translation>ROM des caractères</translation>
    </message>
    <message>
        <source>KERNAL ROM</source>
        <translation>ROM du KERNAL</translation>
    </message>
    <message>
        <source>Sprite %1: X position</source>
        <translation>Sprite %1&#xa0;: position X</translation>
    </message>
    <message>
        <source>Sprite %1: Y position</source>
        <translation>Sprite %1&#xa0;: position Y</translation>
    </message>
    <message>
        <source>Sprite %1: color</source>
        <translation>Sprite %1&#xa0;: couleur</translation>
    </message>
    <message>
        <source>Color RAM, row %1, column %2</source>
        <translation>RAM couleur, rangée %1, colonne %2</translation>
    </message>
    <message>
        <source>BASIC strings</source>
        <translation>Chaînes du BASIC</translation>
    </message>
    <message>
        <source>BASIC arrays</source>
        <translation>Tableaux du BASIC</translation>
    </message>
    <message>
        <source>BASIC variables</source>
        <translation>Variables du BASIC</translation>
    </message>
    <message>
        <source>BASIC program</source>
        <translation>Programme BASIC</translation>
    </message>
    <message>
        <source>Screen, row %1, column %2</source>
        <translation>Écran, rangée %1, colonne %2</translation>
    </message>
    <message>
        <source>Sprite %1: which shape</source>
        <translation>Sprite %1&#xa0;: choix de la forme</translation>
    </message>
    <message>
        <source>Address %1: %2</source>
        <translation>Adresse %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>AnalyzeCommand</name>
    <message>
        <source>A .level file, a name such as tenprint:40x25, or a BASIC program</source>
        <translation>Un fichier .level, un nom comme tenprint:40x25, ou un programme BASIC</translation>
    </message>
    <message>
        <source>Save the maze as .level, .bas or .png</source>
        <translation>Enregistrer le labyrinthe en .level, .bas ou .png</translation>
    </message>
    <message>
        <source>Print one JSON object, with every path</source>
        <translation>Afficher un objet JSON, avec tous les chemins</translation>
    </message>
    <message>
        <source>The output would replace %1. Give it another name.</source>
        <translation>Le résultat remplacerait %1. Donne-lui un autre nom.</translation>
    </message>
    <message>
        <source>%1 leaves no diagonals on the screen.</source>
        <translation>%1 ne laisse aucune diagonale à l’écran.</translation>
    </message>
    <message>
        <source>%1 is a Maze program, which draws no maze. Give its level instead.</source>
        <translation>%1 est un programme Maze, qui ne dessine pas de labyrinthe. Donne plutôt son niveau.</translation>
    </message>
    <message>
        <source>Find the paths, loops and solutions of a 10 PRINT maze</source>
        <translation>Trouver les chemins, les boucles et les solutions d’un labyrinthe 10 PRINT</translation>
    </message>
</context>
<context>
    <name>AssignmentReader</name>
    <message>
        <source>There is no section “%1”. The sections are: %2.</source>
        <translation>Il n’y a pas de section «&#xa0;%1&#xa0;». Les sections sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A lesson or assignment begins with the line “%1”.</source>
        <translation>Une leçon ou un devoir commence par la ligne «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This file needs a newer version of Tenprint.</source>
        <translation>Ce fichier demande une version plus récente de Tenprint.</translation>
    </message>
    <message>
        <source>“%1” means nothing here. Use one of: %2.</source>
        <translation>«&#xa0;%1&#xa0;» ne veut rien dire ici. Choisis parmi&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A program&apos;s name cannot hold a folder.</source>
        <translation>Le nom d’un programme ne peut pas contenir de dossier.</translation>
    </message>
    <message>
        <source>There can be at most %1 cases.</source>
        <translation>Il peut y avoir au plus %1 tests.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre entier de %2 à %3.</translation>
    </message>
    <message>
        <source>%1 must have as many hints and cases as the lesson that it translates.</source>
        <translation>%1 doit avoir autant d’indices et de tests que la leçon d’origine.</translation>
    </message>
    <message>
        <source>There can be at most %L1 sections.</source>
        <translation>Il peut y avoir au plus %L1 sections.</translation>
    </message>
    <message>
        <source>Another level has the name “%1” already.</source>
        <translation>Un autre niveau s’appelle déjà «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A program can have at most %1 files.</source>
        <translation>Un programme peut avoir au plus %1 fichiers.</translation>
    </message>
    <message>
        <source>A case can have at most %1 checks.</source>
        <translation>Un test peut avoir au plus %1 critères.</translation>
    </message>
    <message>
        <source>Each picture needs a name of its own.</source>
        <translation>Chaque image doit avoir son propre nom.</translation>
    </message>
    <message>
        <source>The picture “%1” is damaged. Its file&apos;s bytes belong here, as base64.</source>
        <translation>L’image «&#xa0;%1&#xa0;» est abîmée. Il faut ici les octets de son fichier, en base64.</translation>
    </message>
    <message>
        <source>There can be at most %L1 pictures, of %L2 bytes each.</source>
        <translation>Il peut y avoir au plus %L1 images, de %L2 octets chacune.</translation>
    </message>
    <message>
        <source>There can be at most %1 questions.</source>
        <translation>Il peut y avoir au plus %1 questions.</translation>
    </message>
    <message>
        <source>%1 must have as many questions and choices as the lesson that it translates.</source>
        <translation>%1 doit avoir autant de questions et de choix que la leçon traduite.</translation>
    </message>
    <message>
        <source>%1 cannot have a starter of its own, because questions about it earn points.</source>
        <translation>%1 ne peut pas avoir son propre programme de départ, car des questions sur celui-ci rapportent des points.</translation>
    </message>
    <message>
        <source>A choice needs 2 to %1 answers.</source>
        <translation>Une question à choix demande de 2 à %1 réponses.</translation>
    </message>
    <message>
        <source>Exactly one of the answers must be the right one.</source>
        <translation>Une seule des réponses doit être la bonne.</translation>
    </message>
    <message>
        <source>A choice needs the words of its question.</source>
        <translation>Une question à choix doit avoir un énoncé.</translation>
    </message>
    <message>
        <source>The answers must differ, and have 1 to %1 characters each.</source>
        <translation>Les réponses doivent être différentes et avoir chacune de 1 à %1 caractères.</translation>
    </message>
    <message>
        <source>Only a question with “%1” has answers to choose from.</source>
        <translation>Seule une question avec «&#xa0;%1&#xa0;» a des réponses au choix.</translation>
    </message>
    <message>
        <source>Say what is asked for, as in “%1”.</source>
        <translation>Indique ce qui est demandé, comme dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Say which line comes before, as in “%1”.</source>
        <translation>Indique la ligne qui précède, comme dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A question can give at most %1 values.</source>
        <translation>Une question peut donner au plus %1 valeurs.</translation>
    </message>
</context>
<context>
    <name>Audit</name>
    <message>
        <source>The starter</source>
        <translation>Le programme de départ</translation>
    </message>
    <message>
        <source>Your solution fails case %1: %2</source>
        <translation>Ta solution échoue au test %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Your solution passes every case.</source>
        <translation>Ta solution réussit tous les tests.</translation>
    </message>
    <message numerus="yes">
        <source>But the cases are too weak: %n program(s) without the idea would get full marks too.</source>
        <translation>
            <numerusform>Mais les tests sont trop faibles&#xa0;: %n programme sans l’idée aurait aussi tous les points.</numerusform>
            <numerusform>Mais les tests sont trop faibles&#xa0;: %n programmes sans l’idée auraient aussi tous les points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So would %n version(s) of it with a slip that another case can catch.</source>
        <translation>
            <numerusform>C’est aussi le cas de %n version avec une étourderie qu’un autre test peut repérer.</numerusform>
            <numerusform>C’est aussi le cas de %n versions avec une étourderie qu’un autre test peut repérer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %n wrong program(s) that were tried lost marks.</source>
        <translation>
            <numerusform>%n programme faux a été essayé et a perdu des points.</numerusform>
            <numerusform>Les %n programmes faux essayés ont tous perdu des points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of the %n wrong program(s) that were tried, only changes that may be harmless got full marks.</source>
        <translation>
            <numerusform>%n programme faux a été essayé&#xa0;; seul un changement peut-être sans effet a eu tous les points.</numerusform>
            <numerusform>Sur les %n programmes faux essayés, seuls des changements peut-être sans effet ont eu tous les points.</numerusform>
        </translation>
    </message>
    <message>
        <source>To try the cases, the assignment needs your solution and at least one case.</source>
        <translation>Pour essayer les tests, le devoir a besoin de ta solution et d’au moins un test.</translation>
    </message>
    <message>
        <source>Case %1 allows %2 moves and %3 bumps on each level.</source>
        <translation>Le test %1 autorise %2 coups et %3 chocs par niveau.</translation>
    </message>
    <message numerus="yes">
        <source>So would %n version(s) of it with a slip that changes what is printed.</source>
        <translation>
            <numerusform>C’est aussi le cas de %n version avec une étourderie qui change l’affichage.</numerusform>
            <numerusform>C’est aussi le cas de %n versions avec une étourderie qui change l’affichage.</numerusform>
        </translation>
    </message>
    <message>
        <source>Typing %1</source>
        <translation>En tapant %1</translation>
    </message>
    <message>
        <source>Run number %1</source>
        <translation>N° d’exécution %1</translation>
    </message>
    <message>
        <source>The exact output</source>
        <translation>L’affichage exact</translation>
    </message>
</context>
<context>
    <name>AuditCommand</name>
    <message>
        <source>No case was found that catches it.</source>
        <translation>Aucun test qui le repère n’a été trouvé.</translation>
    </message>
    <message>
        <source>This may be harmless.</source>
        <translation>C’est peut-être sans effet.</translation>
    </message>
    <message>
        <source>“%1” catches it.</source>
        <translation>«&#xa0;%1&#xa0;» le repère.</translation>
    </message>
    <message>
        <source>New case %1</source>
        <translation>Nouveau test %1</translation>
    </message>
    <message>
        <source>Try wrong programs on an assignment&apos;s cases</source>
        <translation>Essayer des programmes faux sur les tests d’un devoir</translation>
    </message>
    <message>
        <source>An .assignment or .lesson file with its solution</source>
        <translation>Un fichier .assignment ou .lesson avec sa solution</translation>
    </message>
    <message>
        <source>There are no questions.</source>
        <translation>Il n’y a pas de questions.</translation>
    </message>
    <message>
        <source>Only show the questions, with their answers</source>
        <translation>N’afficher que les questions, avec leurs réponses</translation>
    </message>
    <message>
        <source>The run number for the questions</source>
        <translation>Le numéro d’exécution pour les questions</translation>
    </message>
    <message>
        <source>It prints something else. “%1” catches it, but allows no other words.</source>
        <translation>Il affiche autre chose. «&#xa0;%1&#xa0;» le repère, mais n’admet pas d’autres mots.</translation>
    </message>
</context>
<context>
    <name>Binder</name>
    <message>
        <source>The copy %1 is out of reach. Your work is kept on this computer, and the copy will catch up when it is back.</source>
        <translation>La copie %1 est inaccessible. Ton travail est gardé sur cet ordinateur, et la copie sera mise à jour à son retour.</translation>
    </message>
    <message>
        <source>%1 is another workbook, with the name %2.</source>
        <translation>%1 est un autre cahier, au nom de %2.</translation>
    </message>
    <message>
        <source>A workbook can hold at most %L1 bytes.</source>
        <translation>Un cahier contient au plus %L1 octets.</translation>
    </message>
    <message>
        <source>%1 was damaged. Tenprint has mended it with all that it could find. The damaged file is kept as %2.</source>
        <translation>%1 était endommagé. Tenprint l’a réparé avec tout ce qu’il a pu trouver. Le fichier endommagé est gardé sous le nom %2.</translation>
    </message>
    <message>
        <source>%1 was missing or empty. Tenprint has put your work back, from its spare copy.</source>
        <translation>%1 était absent ou vide. Tenprint a remis ton travail à partir de sa copie de secours.</translation>
    </message>
</context>
<context>
    <name>C64Changes</name>
    <message>
        <source>This is too long for a C64.</source>
        <translation>C’est trop long pour un C64.</translation>
    </message>
    <message>
        <source>%1 cannot be set to %2. The C64 says: %3</source>
        <translation>%1 ne peut pas prendre la valeur %2. Le C64 répond&#xa0;: %3</translation>
    </message>
    <message>
        <source>The program cannot be changed in the middle of a statement. Step first.</source>
        <translation>On ne peut pas modifier le programme au milieu d’une instruction. Avance d’abord d’un pas.</translation>
    </message>
    <message>
        <source>The changed program and the variables do not fit in memory together.</source>
        <translation>Le programme modifié et les variables ne tiennent pas ensemble en mémoire.</translation>
    </message>
    <message>
        <source>This would have to run machine code.</source>
        <translation>Il faudrait pour cela exécuter du code machine.</translation>
    </message>
</context>
<context>
    <name>C64Machine</name>
    <message>
        <source>FOR %1: now %2, up to %3 in steps of %4</source>
        <translation>FOR %1&#xa0;: vaut %2, va jusqu’à %3 par pas de %4</translation>
    </message>
</context>
<context>
    <name>ChangeDialog</name>
    <message>
        <source>You are in the past. A change here starts a new future.</source>
        <translation>Tu es dans le passé. Un changement ici commence un nouveau futur.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Modifier %1</translation>
    </message>
    <message>
        <source>New &amp;value:</source>
        <translation>Nouvelle &amp;valeur&#xa0;:</translation>
    </message>
    <message>
        <source>Change a Cell</source>
        <translation>Modifier une case</translation>
    </message>
    <message>
        <source>&amp;Screen code:</source>
        <translation>Code éc&amp;ran&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Color:</source>
        <translation>&amp;Couleur&#xa0;:</translation>
    </message>
    <message>
        <source>Looks like:</source>
        <translation>Aperçu&#xa0;:</translation>
    </message>
</context>
<context>
    <name>Checks</name>
    <message>
        <source>Write a variable and its value, such as %1.</source>
        <translation>Écris une variable et sa valeur, comme %1.</translation>
    </message>
    <message>
        <source>Write a condition, such as %1.</source>
        <translation>Écris une condition, comme %1.</translation>
    </message>
    <message>
        <source>a space</source>
        <translation>un espace</translation>
    </message>
    <message>
        <source>“%1” is not an amount. Write it like one of these: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une quantité. Suis l’un de ces modèles&#xa0;: %2.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>au moins %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>entre %1 et %2</translation>
    </message>
    <message>
        <source>Write the characters to look for, such as %1.</source>
        <translation>Écris les caractères à chercher, comme %1.</translation>
    </message>
    <message>
        <source>A variable has this value</source>
        <translation>Une variable a cette valeur</translation>
    </message>
    <message>
        <source>This condition is true</source>
        <translation>Cette condition est vraie</translation>
    </message>
    <message>
        <source>The screen shows this text</source>
        <translation>L’écran montre ce texte</translation>
    </message>
    <message>
        <source>Every cell is one of these</source>
        <translation>Chaque case est l’un de ceux-ci</translation>
    </message>
    <message>
        <source>Each of these appears</source>
        <translation>Chacun de ceux-ci apparaît</translation>
    </message>
    <message>
        <source>So many cells hold a character</source>
        <translation>Tant de cases ont un caractère</translation>
    </message>
    <message>
        <source>So many cells have a color</source>
        <translation>Tant de cases ont une couleur</translation>
    </message>
    <message>
        <source>The border has this color</source>
        <translation>La bordure a cette couleur</translation>
    </message>
    <message>
        <source>The background has this color</source>
        <translation>Le fond a cette couleur</translation>
    </message>
    <message>
        <source>The walker makes so many moves</source>
        <translation>Le marcheur fait tant de coups</translation>
    </message>
    <message>
        <source>So many paths cross the maze</source>
        <translation>Tant de chemins traversent</translation>
    </message>
    <message>
        <source>A color is a number from 0 to 15, and “%1” is not.</source>
        <translation>Une couleur est un nombre de 0 à 15, et «&#xa0;%1&#xa0;» n’en est pas un.</translation>
    </message>
    <message>
        <source>%1 has the keyword %2 in it, so no program can have a variable of that name.</source>
        <translation>%1 contient le mot-clé %2, donc aucun programme ne peut avoir de variable de ce nom.</translation>
    </message>
    <message>
        <source>A C64 cannot work out “%1”, so this check could never hold.</source>
        <translation>Un C64 ne peut pas calculer «&#xa0;%1&#xa0;», donc ce critère ne serait jamais rempli.</translation>
    </message>
    <message>
        <source>The screen has only %1 cells.</source>
        <translation>L’écran n’a que %1 cases.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) %1 show %2.</source>
        <translation>
            <numerusform>%n case %1 montre %2.</numerusform>
            <numerusform>%n cases %1 montrent %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) %1 have the color %2 in color RAM.</source>
        <translation>
            <numerusform>%n case %1 a la couleur %2 dans la RAM couleur.</numerusform>
            <numerusform>%n cases %1 ont la couleur %2 dans la RAM couleur.</numerusform>
        </translation>
    </message>
    <message>
        <source>The border is %1. The task wants %2.</source>
        <translation>La couleur de la bordure est %1. La mission demande %2.</translation>
    </message>
    <message>
        <source>The background is %1. The task wants %2.</source>
        <translation>La couleur du fond est %1. La mission demande %2.</translation>
    </message>
    <message numerus="yes">
        <source>The walker made %n move(s).</source>
        <translation>
            <numerusform>Le marcheur a fait %n coup.</numerusform>
            <numerusform>Le marcheur a fait %n coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n path(s) cross the maze.</source>
        <translation>
            <numerusform>%n chemin traverse le labyrinthe.</numerusform>
            <numerusform>%n chemins traversent le labyrinthe.</numerusform>
        </translation>
    </message>
    <message>
        <source>The task wants %1.</source>
        <translation>La mission en demande %1.</translation>
    </message>
    <message>
        <source>Address %1 holds %2. The task wants %3.</source>
        <translation>L’adresse %1 contient %2. La mission demande %3.</translation>
    </message>
    <message>
        <source>on the screen</source>
        <translation>à l’écran</translation>
    </message>
    <message>
        <source>in row %1</source>
        <translation>dans la rangée %1</translation>
    </message>
    <message>
        <source>in rows %1 to %2</source>
        <translation>dans les rangées %1 à %2</translation>
    </message>
    <message>
        <source>the character with screen code %1</source>
        <translation>le caractère de code écran %1</translation>
    </message>
    <message>
        <source>a reversed “%1”</source>
        <translation>un «&#xa0;%1&#xa0;» inversé</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>Column %1 of row %2 is empty.</source>
        <translation>La colonne %1 de la rangée %2 est vide.</translation>
    </message>
    <message>
        <source>Column %1 of row %2 shows %3.</source>
        <translation>La colonne %1 de la rangée %2 montre %3.</translation>
    </message>
    <message>
        <source>The task wants %1 in every cell %2.</source>
        <translation>La mission demande %1 dans chaque case %2.</translation>
    </message>
    <message>
        <source>The task wants %1 %2, but there is none.</source>
        <translation>La mission demande %1 %2, mais il n’y en a pas.</translation>
    </message>
    <message>
        <source>“%1” is on the screen, but not %2.</source>
        <translation>«&#xa0;%1&#xa0;» est à l’écran, mais pas %2.</translation>
    </message>
    <message>
        <source>column %1 of row %2</source>
        <translation>la colonne %1 de la rangée %2</translation>
    </message>
    <message>
        <source>The task wants %1 in %2, but that cell is empty.</source>
        <translation>La mission demande %1 dans %2, mais cette case est vide.</translation>
    </message>
    <message>
        <source>The task wants %1 in %2, but that cell shows %3.</source>
        <translation>La mission demande %1 dans %2, mais cette case montre %3.</translation>
    </message>
    <message>
        <source>Yours is in column %1 of row %2.</source>
        <translation>Le tien est dans la colonne %1 de la rangée %2.</translation>
    </message>
    <message>
        <source>%1 should count how often %2. That comes to %3, but %1 was %4.</source>
        <translation>%1 doit compter combien de fois %2. Cela fait %3, mais %1 valait %4.</translation>
    </message>
    <message>
        <source>Your POKE went to address %1, which is not on the screen. The screen is %2 to %3.</source>
        <translation>Ton POKE est allé à l’adresse %1, qui n’est pas sur l’écran. L’écran va de %2 à %3.</translation>
    </message>
    <message>
        <source>Write it like this: %1</source>
        <translation>Écris-le ainsi : %1</translation>
    </message>
    <message>
        <source>In one throw, %1 was %2. A die shows only 1, 2, 3, 4, 5 or 6.</source>
        <translation>À un lancer, %1 valait %2. Un dé ne donne que 1, 2, 3, 4, 5 ou 6.</translation>
    </message>
    <message>
        <source>The task wants a throw of %1 for each %2.</source>
        <translation>La mission demande un lancer de %1 pour chaque %2.</translation>
    </message>
    <message>
        <source>Of %1 throws, %2 showed a %3. With a fair die, it would be about %4.</source>
        <translation>Sur %1 lancers, %2 ont donné un %3. Avec un dé équilibré, ce serait environ %4.</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>vers la gauche</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>vers la droite</translation>
    </message>
    <message>
        <source>upwards</source>
        <translation>vers le haut</translation>
    </message>
    <message>
        <source>downwards</source>
        <translation>vers le bas</translation>
    </message>
    <message>
        <source>The walker was going %1 when it came to %2 in column %3 of row %4.</source>
        <translation>Le marcheur allait %1 quand il est arrivé sur %2, dans la colonne %3 de la rangée %4.</translation>
    </message>
    <message>
        <source>From there it went %1, but it should go %2.</source>
        <translation>De là, il est allé %1, mais il devrait aller %2.</translation>
    </message>
    <message>
        <source>It got no further. Does each subroutine end with RETURN?</source>
        <translation>Il n’est pas allé plus loin. Chaque sous-programme finit-il par RETURN ?</translation>
    </message>
    <message>
        <source>The walker never came to %1 while it was going %2.</source>
        <translation>Le marcheur n’est jamais arrivé sur %1 en allant %2.</translation>
    </message>
    <message>
        <source>A variable is a fair die</source>
        <translation>Une variable est un dé équilibré</translation>
    </message>
    <message>
        <source>A variable counts something</source>
        <translation>Une variable compte quelque chose</translation>
    </message>
    <message>
        <source>The walker turns at a character</source>
        <translation>Le marcheur tourne à un caractère</translation>
    </message>
    <message>
        <source>Each character is in a row of its own. To stay in the same row, a PRINT needs a semicolon (;) at its end.</source>
        <translation>Chaque caractère est seul dans sa rangée. Pour rester dans la même rangée, un PRINT doit finir par un point-virgule (;).</translation>
    </message>
    <message>
        <source>The screen is almost empty. The task wants it filled with %1.</source>
        <translation>L’écran est presque vide. La mission demande de le remplir avec %1.</translation>
    </message>
    <message>
        <source>At the end of the check, %1 had no value. The task wants %2.</source>
        <translation>À la fin de la vérification, %1 n’avait pas de valeur. La mission demande %2.</translation>
    </message>
    <message>
        <source>At the end of the check, %1 was %2. The task wants %3.</source>
        <translation>À la fin de la vérification, %1 valait %2. La mission demande %3.</translation>
    </message>
    <message>
        <source>Your program does not pass the check “%1” yet.</source>
        <translation>Ton programme ne réussit pas encore la vérification «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>With other random numbers, your program draws just the same. The task wants chance to choose.</source>
        <translation>Avec d’autres nombres aléatoires, ton programme dessine exactement la même chose. La mission demande que le hasard choisisse.</translation>
    </message>
    <message>
        <source>When %1 was %2, the last POKE to %3 had put %4 there. The task wants %5. Is the number ready before the POKE?</source>
        <translation>Quand %1 valait %2, le dernier POKE à %3 y avait mis %4. La mission demande %5. Le nombre est-il prêt avant le POKE&#xa0;?</translation>
    </message>
    <message>
        <source>The task wants a POKE to %1 for each %2.</source>
        <translation>La mission demande un POKE à %1 pour chaque %2.</translation>
    </message>
    <message>
        <source>A loop POKEs this value</source>
        <translation>Une boucle écrit cette valeur avec POKE</translation>
    </message>
    <message>
        <source>Another run number gives another screen</source>
        <translation>Un autre n° d’exécution donne un autre écran</translation>
    </message>
    <message>
        <source>At the end of the check, “%1” was not %2.</source>
        <translation>À la fin de la vérification, «&#xa0;%1&#xa0;» n’était pas %2.</translation>
    </message>
    <message>
        <source>Some of that color went to row %1.</source>
        <translation>Une partie de cette couleur est allée dans la rangée %1.</translation>
    </message>
    <message>
        <source>Number %1 in the DATA of line %2 lights the dots %3. The task wants %4.</source>
        <translation>Le nombre n° %1 du DATA de la ligne %2 allume les points %3. La mission demande %4.</translation>
    </message>
    <message>
        <source>Number %1 in the DATA of line %2 is %3. The task wants %4.</source>
        <translation>Le nombre n° %1 du DATA de la ligne %2 est %3. La mission demande %4.</translation>
    </message>
    <message numerus="yes">
        <source>Your program is too slow. The task gives it %n second(s) to fill every cell %1.</source>
        <translation>
            <numerusform>Ton programme est trop lent. La mission lui donne %n seconde pour remplir chaque case %1.</numerusform>
            <numerusform>Ton programme est trop lent. La mission lui donne %n secondes pour remplir chaque case %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClassList</name>
    <message>
        <source>%1 is not text in UTF-8. In a spreadsheet, save it as “CSV UTF-8”.</source>
        <translation>%1 n’est pas du texte en UTF-8. Dans le tableur, enregistre-le en «&#xa0;CSV UTF-8&#xa0;».</translation>
    </message>
    <message>
        <source>%1 holds no names. Give one on each line, or a column “Name”.</source>
        <translation>%1 ne contient aucun nom. Écris-en un par ligne, ou utilise une colonne «&#xa0;Nom&#xa0;».</translation>
    </message>
    <message>
        <source>%1 has a quotation mark that is never closed.</source>
        <translation>%1 contient un guillemet qui n’est jamais fermé.</translation>
    </message>
    <message>
        <source>%2 is too large. A class list can have %L1 rows and columns.</source>
        <translation>%2 est trop grand. Une liste de classe peut avoir %L1 lignes et colonnes.</translation>
    </message>
</context>
<context>
    <name>Classroom</name>
    <message>
        <source>Lessons and assignments</source>
        <translation>Leçons et devoirs</translation>
    </message>
    <message>
        <source>Work handed in</source>
        <translation>Copies rendues</translation>
    </message>
    <message>
        <source>&amp;Welcome Page and Lessons</source>
        <translation>Page d’&amp;accueil et leçons</translation>
    </message>
    <message>
        <source>&amp;Hand In…</source>
        <translation>&amp;Rendre…</translation>
    </message>
    <message>
        <source>&amp;Grade a Class…</source>
        <translation>&amp;Noter une classe…</translation>
    </message>
    <message>
        <source>&amp;Teacher&apos;s Sheet</source>
        <translation>&amp;Guide du professeur</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>This is the teacher&apos;s copy, with a solution or hidden cases. To hand it out, choose Classroom &gt; For Teachers &gt; Edit a Lesson or Assignment, and then Save for Students.</source>
        <translation>C’est la copie de l’enseignant, avec une solution ou des cas cachés. Pour la distribuer&#xa0;: Classe &gt; Pour les professeurs &gt; Modifier une leçon ou un devoir, puis Enregistrer pour les élèves.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Print the editor&apos;s errors, warnings and notes</source>
        <translation>Afficher les erreurs, avertissements et remarques de l’éditeur</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 0 to %2</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre entier de 0 à %2</translation>
    </message>
    <message>
        <source>Convert between .bas, .prg and .d64, or to an .html handout</source>
        <translation>Convertir entre .bas, .prg et .d64, ou en fiche .html</translation>
    </message>
    <message>
        <source>A .bas, .prg, .d64 or .maze file</source>
        <translation>Un fichier .bas, .prg, .d64 ou .maze</translation>
    </message>
    <message>
        <source>A .bas, .prg, .d64 or .html file</source>
        <translation>Un fichier .bas, .prg, .d64 ou .html</translation>
    </message>
    <message>
        <source>The program&apos;s name on the disk</source>
        <translation>Le nom du programme sur la disquette</translation>
    </message>
    <message>
        <source>The handout&apos;s colors (default: Printing)</source>
        <translation>Les couleurs de la fiche (par défaut&#xa0;: Printing)</translation>
    </message>
    <message>
        <source>Tenprint&apos;s jobs, with no display</source>
        <translation>Les fonctions de Tenprint, sans fenêtre</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number such as 2 or 0.5</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre comme 2 ou 0.5</translation>
    </message>
    <message>
        <source>The output cannot be written.</source>
        <translation>Impossible d’écrire la sortie.</translation>
    </message>
    <message>
        <source>Begin with one of the commands that are listed here.</source>
        <translation>Commence par une des commandes de cette liste.</translation>
    </message>
    <message>
        <source>.bas, .prg, .d64 or .maze files</source>
        <translation>Des fichiers .bas, .prg, .d64 ou .maze</translation>
    </message>
    <message>
        <source>%1 exists and is not a .%2 file, so it was not replaced.</source>
        <translation>%1 existe et n’est pas un fichier .%2 ; il n’a donc pas été remplacé.</translation>
    </message>
</context>
<context>
    <name>Collector</name>
    <message>
        <source>%1 is neither a folder nor a ZIP file that can be read.</source>
        <translation>%1 n’est ni un dossier ni un fichier ZIP lisible.</translation>
    </message>
    <message>
        <source>This file cannot be unpacked. It is damaged, or needs a password.</source>
        <translation>Impossible d’extraire ce fichier. Il est abîmé, ou demande un mot de passe.</translation>
    </message>
    <message>
        <source>This file is too large. The limit is %L1 bytes.</source>
        <translation>Ce fichier est trop gros. La limite est de %L1 octets.</translation>
    </message>
    <message>
        <source>%1 holds no student&apos;s work.</source>
        <translation>%1 ne contient aucune copie d’élève.</translation>
    </message>
    <message>
        <source>Left out, as no student&apos;s work for this assignment: %1</source>
        <translation>Ignoré, car ce n’est pas une copie pour ce devoir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not found in the class list.</source>
        <translation>Introuvable dans la liste de classe.</translation>
    </message>
    <message>
        <source>Not found in the class list: %1</source>
        <translation>Introuvables dans la liste de classe&#xa0;: %1</translation>
    </message>
    <message>
        <source>Handed in as “%1”.</source>
        <translation>Rendu sous le nom «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Other work has the same name.</source>
        <translation>Une autre copie porte le même nom.</translation>
    </message>
    <message>
        <source>%3 is too large. The limits are %L1 files and %L2 bytes.</source>
        <translation>%3 est trop grand. Les limites sont de %L1 fichiers et %L2 octets.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>Impossible de lire le dossier %1.</translation>
    </message>
    <message>
        <source>The file %1 cannot be read.</source>
        <translation>Impossible de lire le fichier %1.</translation>
    </message>
    <message>
        <source>The ZIP file %1 is damaged.</source>
        <translation>Le fichier ZIP %1 est endommagé.</translation>
    </message>
    <message>
        <source>The workbook holds no work on this assignment.</source>
        <translation>Le cahier ne contient aucun travail sur ce devoir.</translation>
    </message>
    <message>
        <source>More than %1 programs were handed in.</source>
        <translation>Plus de %1 programmes ont été rendus.</translation>
    </message>
    <message>
        <source>The latest of %1 versions counts.</source>
        <translation>La dernière des %1 versions compte.</translation>
    </message>
    <message>
        <source>A later version holds no program.</source>
        <translation>Une version plus récente ne contient aucun programme.</translation>
    </message>
    <message>
        <source>Nothing was handed in.</source>
        <translation>Rien n’a été rendu.</translation>
    </message>
    <message>
        <source>Late.</source>
        <translation>En retard.</translation>
    </message>
    <message>
        <source>The name that was typed is “%1”.</source>
        <translation>Le nom saisi est «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>No program was handed in, only: %1.</source>
        <translation>Aucun programme n’a été rendu, seulement&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The download holds several assignments, and none has the title of yours. “%1” was graded.</source>
        <translation>Le téléchargement contient plusieurs devoirs, et aucun n’a le titre du tien. «&#xa0;%1&#xa0;» a été noté.</translation>
    </message>
    <message>
        <source>Began the work, but did not turn it in.</source>
        <translation>Travail commencé, mais pas rendu.</translation>
    </message>
    <message>
        <source>This is only a link to a file.</source>
        <translation>Ce n’est qu’un lien vers un fichier.</translation>
    </message>
    <message>
        <source>Called by another student&apos;s program, but graded as a student&apos;s own work: %1. If it is a module, put it in a folder with its program.</source>
        <translation>Appelé par le programme d’un autre élève, mais noté comme une copie à part&#xa0;: %1. Si c’est un module, mets-le dans un dossier avec son programme.</translation>
    </message>
    <message>
        <source>Taken for a module, not for a student&apos;s own work: %1</source>
        <translation>Pris pour un module, et non pour la copie d’un élève&#xa0;: %1</translation>
    </message>
    <message>
        <source>The workbook is from the login “%1”.</source>
        <translation>Le cahier vient du compte «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Is this the class list for this assignment? The work goes by its numbers, and the list has other numbers for: %1</source>
        <translation>Est-ce la liste de classe de ce devoir&#xa0;? Les travaux sont attribués d’après leurs numéros, et la liste a d’autres numéros pour&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Colors</name>
    <message>
        <source>black</source>
        <translation>noir</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanc</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rouge</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>cyan</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>violet</translation>
    </message>
    <message>
        <source>green</source>
        <translation>vert</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>bleu</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>jaune</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>marron</translation>
    </message>
    <message>
        <source>light red</source>
        <translation>rouge clair</translation>
    </message>
    <message>
        <source>dark gray</source>
        <translation>gris foncé</translation>
    </message>
    <message>
        <source>gray</source>
        <translation>gris</translation>
    </message>
    <message>
        <source>light green</source>
        <translation>vert clair</translation>
    </message>
    <message>
        <source>light blue</source>
        <translation>bleu clair</translation>
    </message>
    <message>
        <source>light gray</source>
        <translation>gris clair</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Choose at least one program and one level.</source>
        <translation>Choisis au moins un programme et un niveau.</translation>
    </message>
    <message>
        <source>That makes %L1 runs. One comparison can have %L2.</source>
        <translation>Cela fait %L1 exécutions. Une comparaison peut en avoir %L2.</translation>
    </message>
    <message>
        <source>%1 is not a Maze program.</source>
        <translation>%1 n’est pas un programme Maze.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>Convert</name>
    <message>
        <source>%1 must end in .bas, .prg, .d64 or .html, to say what to convert to.</source>
        <translation>%1 doit finir par .bas, .prg, .d64 ou .html, pour dire en quoi convertir.</translation>
    </message>
    <message>
        <source>A Maze program can be converted only to .html.</source>
        <translation>Un programme Maze ne peut être converti qu’en .html.</translation>
    </message>
    <message>
        <source>--name is for a program on a .d64 disk.</source>
        <translation>--name sert pour un programme sur une disquette .d64.</translation>
    </message>
    <message>
        <source>--theme is for an .html handout.</source>
        <translation>--theme sert pour une fiche .html.</translation>
    </message>
    <message>
        <source>%1 has no programs on it.</source>
        <translation>%1 ne contient aucun programme.</translation>
    </message>
    <message>
        <source>%1 has no program of that name. It has %2.</source>
        <translation>%1 n’a pas de programme de ce nom. On y trouve %2.</translation>
    </message>
    <message>
        <source>%1 has the programs %2. This is the first; --name chooses another.</source>
        <translation>%1 contient les programmes %2. Voici le premier&#xa0;; --name en choisit un autre.</translation>
    </message>
    <message>
        <source>%1 is empty: it holds no program.</source>
        <translation>%1 est vide&#xa0;: il ne contient aucun programme.</translation>
    </message>
    <message>
        <source>There is no room for the program on %1.</source>
        <translation>Il n’y a pas de place pour le programme sur %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be written on %2: the drive reports error %3.</source>
        <translation>Impossible d’écrire «&#xa0;%1&#xa0;» sur %2&#xa0;: le lecteur signale l’erreur %3.</translation>
    </message>
    <message>
        <source>%1 has a data file called &quot;%2&quot;, which was not replaced.</source>
        <translation>%1 contient un fichier de données nommé « %2 », qui n’a pas été remplacé.</translation>
    </message>
    <message>
        <source>On a disk this program&apos;s name becomes &quot;%2&quot;, and %1 has another program of that name. Choose a name with --name, or give that one to replace it.</source>
        <translation>Sur une disquette, ce programme s’appelle « %2 », et %1 contient un autre programme de ce nom. Choisis un nom avec --name, ou donne celui-là pour le remplacer.</translation>
    </message>
</context>
<context>
    <name>Copies</name>
    <message>
        <source>%1 (teacher)</source>
        <translation>%1 (professeur)</translation>
    </message>
</context>
<context>
    <name>CopyFolders</name>
    <message>
        <source>Teacher&apos;s copies</source>
        <translation>Copies du professeur</translation>
    </message>
    <message>
        <source>For students</source>
        <translation>Pour les élèves</translation>
    </message>
    <message>
        <source>That folder has a file for students, %1. If they can open the folder, they can read your solution and the hidden cases there.</source>
        <translation>Ce dossier contient un fichier pour les élèves, %1. S’ils peuvent ouvrir le dossier, ils pourront y lire ta solution et les tests cachés.</translation>
    </message>
    <message>
        <source>That folder has a teacher&apos;s copy, %1. If you give students the folder, they can read its solution and its hidden cases.</source>
        <translation>Ce dossier contient une copie du professeur, %1. Si tu donnes le dossier aux élèves, ils pourront lire sa solution et ses tests cachés.</translation>
    </message>
    <message>
        <source>Choose Another Folder</source>
        <translation>Choisir un autre dossier</translation>
    </message>
    <message>
        <source>Save There Anyway</source>
        <translation>Y enregistrer quand même</translation>
    </message>
</context>
<context>
    <name>Defeat</name>
    <message>
        <source>It solves the only such maze of %1, and every smaller one.</source>
        <translation>Il résout le seul labyrinthe de ce genre en %1, et tous les plus petits.</translation>
    </message>
    <message>
        <source>It solves all %1 perfect mazes of %2, and every smaller one.</source>
        <translation>Il résout les %1 labyrinthes parfaits de %2, et tous les plus petits.</translation>
    </message>
    <message>
        <source>It solves all %1 looped mazes of %2, and every smaller one.</source>
        <translation>Il résout les %1 labyrinthes à boucles de %2, et tous les plus petits.</translation>
    </message>
    <message>
        <source>It solves all %1 keyed mazes of %2, and every smaller one.</source>
        <translation>Il résout les %1 labyrinthes à clés de %2, et tous les plus petits.</translation>
    </message>
    <message numerus="yes">
        <source>It also solved %Ln random one(s) up to %1.</source>
        <translation>
            <numerusform>Il en a aussi résolu %Ln au hasard, jusqu’à %1.</numerusform>
            <numerusform>Il en a aussi résolu %Ln au hasard, jusqu’à %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A maze with a door and a key needs at least three cells.</source>
        <translation>Un labyrinthe avec une porte et une clé demande au moins trois cases.</translation>
    </message>
    <message>
        <source>The program is too slow to be tried on many mazes.</source>
        <translation>Le programme est trop lent pour être essayé sur beaucoup de labyrinthes.</translation>
    </message>
    <message>
        <source>No maze was found that beats it.</source>
        <translation>Aucun labyrinthe qui le batte n’a été trouvé.</translation>
    </message>
    <message>
        <source>This perfect maze of %1 beats it.</source>
        <translation>Ce labyrinthe parfait de %1 le bat.</translation>
    </message>
    <message>
        <source>This looped maze of %1 beats it.</source>
        <translation>Ce labyrinthe à boucles de %1 le bat.</translation>
    </message>
    <message>
        <source>This keyed maze of %1 beats it.</source>
        <translation>Ce labyrinthe à clés de %1 le bat.</translation>
    </message>
    <message>
        <source>There may be a smaller one.</source>
        <translation>Il en existe peut-être un plus petit.</translation>
    </message>
    <message>
        <source>No smaller one did.</source>
        <translation>Aucun plus petit ne l’a fait.</translation>
    </message>
    <message>
        <source>No smaller one does.</source>
        <translation>Aucun plus petit ne le fait.</translation>
    </message>
    <message>
        <source>The program uses chance, so mazes were tried with %1 run numbers or more.</source>
        <translation>Le programme utilise le hasard, donc les labyrinthes ont été essayés avec %1 numéros d’exécution ou plus.</translation>
    </message>
    <message>
        <source>It fails with run number %1.</source>
        <translation>Il échoue avec le numéro d’exécution %1.</translation>
    </message>
    <message>
        <source>The program fails in line %1 of %2: %3</source>
        <translation>Le programme échoue à la ligne %1 de %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>From move %1 on, the walker only bumps into a wall or a locked door.</source>
        <translation>À partir du coup %1, le marcheur ne fait que heurter un mur ou une porte verrouillée.</translation>
    </message>
    <message>
        <source>From move %1 on, the walker goes round the same cells forever.</source>
        <translation>À partir du coup %1, le marcheur tourne sans fin dans les mêmes cases.</translation>
    </message>
    <message>
        <source>From move %1 on, the walker finds no new cell. After %L2 moves it is still not out.</source>
        <translation>À partir du coup %1, le marcheur ne trouve aucune nouvelle case. Après %L2 coups, il n’est toujours pas sorti.</translation>
    </message>
    <message>
        <source>The program takes too long to decide its moves.</source>
        <translation>Le programme met trop de temps à choisir ses coups.</translation>
    </message>
    <message>
        <source>All of them start top left.</source>
        <translation>Tous commencent en haut à gauche.</translation>
    </message>
</context>
<context>
    <name>DefeatCommand</name>
    <message>
        <source>A Maze program</source>
        <translation>Un programme Maze</translation>
    </message>
    <message>
        <source>perfect, looped, keyed, or all in turn (default: perfect)</source>
        <translation>perfect, looped, keyed, ou all pour tous à la suite (par défaut&#xa0;: perfect)</translation>
    </message>
    <message>
        <source>Try no larger mazes, and search more thoroughly (default: 12x12)</source>
        <translation>Ne pas essayer de labyrinthes plus grands, et chercher plus à fond (par défaut&#xa0;: 12x12)</translation>
    </message>
    <message>
        <source>Save the maze that beats it as a .level file</source>
        <translation>Enregistrer le labyrinthe qui le bat dans un fichier .level</translation>
    </message>
    <message>
        <source>%1 is not a Maze program.</source>
        <translation>%1 n’est pas un programme Maze.</translation>
    </message>
    <message>
        <source>There is no kind “%1”. The kinds are: %2.</source>
        <translation>Le type «&#xa0;%1&#xa0;» n’existe pas. Les types sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>--up-to needs a size such as 4x4, from two cells to %1 each way, and not &quot;%2&quot;.</source>
        <translation>--up-to demande une taille comme 4x4, de deux cases à %1 par côté, et non «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Look for the smallest maze that a Maze program fails</source>
        <translation>Chercher le plus petit labyrinthe où un programme Maze échoue</translation>
    </message>
</context>
<context>
    <name>Disk</name>
    <message>
        <source>The file &quot;%1&quot; cannot be read: the disk is damaged at track %2, sector %3.</source>
        <translation>Impossible de lire le fichier «&#xa0;%1&#xa0;»&#xa0;: la disquette est abîmée à la piste %2, secteur %3.</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Nouveau&#xa0;: %1</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Modifié&#xa0;: %1</translation>
    </message>
    <message>
        <source>Deleted: %1</source>
        <translation>Supprimé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Changed: parts of the disk outside its files</source>
        <translation>Modifié&#xa0;: des parties de la disquette hors de ses fichiers</translation>
    </message>
    <message numerus="yes">
        <source>%1 is not a .d64 disk image, or a part of it is missing. It has %Ln byte(s), and most images have 174,848.</source>
        <translation>
            <numerusform>%1 n’est pas une image de disquette .d64, ou il en manque une partie. Sa taille en octets est %Ln, et celle de la plupart des images est 174 848.</numerusform>
            <numerusform>%1 n’est pas une image de disquette .d64, ou il en manque une partie. Sa taille en octets est %Ln, et celle de la plupart des images est 174 848.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DiskSource</name>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>Impossible de lire le dossier %1.</translation>
    </message>
    <message>
        <source>It is a link to another file.</source>
        <translation>C’est un lien vers un autre fichier.</translation>
    </message>
    <message>
        <source>%1 is not on the disk. %2</source>
        <translation>%1 n’est pas sur la disquette. %2</translation>
    </message>
    <message>
        <source>Its name has a character that a C64 does not have.</source>
        <translation>Son nom contient un caractère que le C64 n’a pas.</translation>
    </message>
    <message numerus="yes">
        <source>A disk holds no more than %n file(s).</source>
        <translation>
            <numerusform>Une disquette ne contient pas plus de %n fichier.</numerusform>
            <numerusform>Une disquette ne contient pas plus de %n fichiers.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another file is already called &quot;%1&quot; there.</source>
        <translation>Un autre fichier s’y appelle déjà «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>La disquette est pleine.</translation>
    </message>
    <message>
        <source>%1 has been changed by another program since it was put in the drive, so it was not replaced.</source>
        <translation>Un autre programme a modifié %1 depuis sa mise dans le lecteur. Ce fichier n’a donc pas été remplacé.</translation>
    </message>
    <message>
        <source>Nothing was saved, because %1 is not the file that the drive read. Move it away first.</source>
        <translation>Rien n’a été enregistré, car %1 n’est pas le fichier que le lecteur a lu. Déplace-le d’abord.</translation>
    </message>
    <message>
        <source>%1 cannot be deleted: %2</source>
        <translation>Impossible de supprimer %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Its first byte is not the length of a record.</source>
        <translation>Son premier octet n’est pas la longueur d’un enregistrement.</translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message>
        <source>The program has ended.</source>
        <translation>Le programme est terminé.</translation>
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
        <translation>%1, mais la valeur est %2.</translation>
    </message>
    <message>
        <source>%1, but %2 is %3.</source>
        <translation>%1, mais %2 vaut %3.</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>%1 demande %2</translation>
    </message>
    <message>
        <source>0 to 255</source>
        <translation>un nombre de 0 à 255</translation>
    </message>
    <message>
        <source>an address from 0 to 65535</source>
        <translation>une adresse de 0 à 65535</translation>
    </message>
    <message>
        <source>−32768 to 32767</source>
        <translation>un nombre de −32768 à 32767</translation>
    </message>
    <message>
        <source>0 or more</source>
        <translation>un nombre égal à 0 ou plus grand</translation>
    </message>
    <message>
        <source>more than 0</source>
        <translation>un nombre plus grand que 0</translation>
    </message>
    <message>
        <source>An array&apos;s index cannot be below 0</source>
        <translation>L’index d’un tableau ne peut pas être négatif</translation>
    </message>
    <message>
        <source>A number below 0 can only be raised to a whole power.</source>
        <translation>Un nombre négatif ne peut être élevé qu’à une puissance entière.</translation>
    </message>
    <message>
        <source>MID$ counts characters from 1</source>
        <translation>MID$ compte les caractères à partir de 1</translation>
    </message>
    <message>
        <source>ASC needs a character, but the string is empty. After GET, check for &quot;&quot; first.</source>
        <translation>ASC demande un caractère, mais la chaîne est vide. Après GET, teste d’abord si elle vaut &quot;&quot;.</translation>
    </message>
    <message>
        <source>TI$ needs six digits, such as &quot;093000&quot; for half past nine.</source>
        <translation>TI$ demande six chiffres, comme &quot;093000&quot; pour neuf heures et demie.</translation>
    </message>
    <message>
        <source>USR needs the address of its machine code in 785 and 786.</source>
        <translation>USR a besoin de l’adresse de son code machine en 785 et 786.</translation>
    </message>
    <message>
        <source>This array&apos;s index goes from 0 to %1</source>
        <translation>L’index de ce tableau va de 0 à %1</translation>
    </message>
    <message>
        <source>This array was made with a different number of indexes: %1.</source>
        <translation>Ce tableau a été créé avec un autre nombre d’index&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Too many GOSUBs, FOR loops or brackets are open at once. Does every GOSUB reach a RETURN?</source>
        <translation>Trop de GOSUB, de boucles FOR ou de parenthèses sont ouverts à la fois. Chaque GOSUB arrive-t-il à un RETURN&#xa0;?</translation>
    </message>
    <message>
        <source>READ wanted a number, but this DATA item is not one.</source>
        <translation>READ attendait un nombre, mais cet élément de DATA n’en est pas un.</translation>
    </message>
    <message>
        <source>The C64 cannot read this. Check the spelling, the brackets and the commas.</source>
        <translation>Le C64 n’arrive pas à lire ceci. Vérifie l’orthographe, les parenthèses et les virgules.</translation>
    </message>
    <message>
        <source>A string stands where a number belongs, or the other way around.</source>
        <translation>Il y a une chaîne à la place d’un nombre, ou l’inverse.</translation>
    </message>
    <message>
        <source>There is no line with that number.</source>
        <translation>Aucune ligne n’a ce numéro.</translation>
    </message>
    <message>
        <source>The run came to RETURN without a GOSUB. Is an END missing before the subroutine?</source>
        <translation>L’exécution est arrivée à RETURN sans GOSUB. Manque-t-il un END avant le sous-programme&#xa0;?</translation>
    </message>
    <message>
        <source>A number is too large or too small for this</source>
        <translation>Un nombre est trop grand ou trop petit ici</translation>
    </message>
    <message>
        <source>The result is too large. A C64&apos;s numbers end at about 1.7E+38.</source>
        <translation>Le résultat est trop grand. Les nombres du C64 s’arrêtent vers 1.7E+38.</translation>
    </message>
    <message>
        <source>The program, its variables and its strings do not fit in memory.</source>
        <translation>Le programme, ses variables et ses chaînes ne tiennent pas en mémoire.</translation>
    </message>
    <message>
        <source>The array has no such element.</source>
        <translation>Le tableau n’a pas cet élément.</translation>
    </message>
    <message>
        <source>This array exists already. DIM it only once, and before it is first used.</source>
        <translation>Ce tableau existe déjà. Ne fais son DIM qu’une fois, et avant de l’utiliser.</translation>
    </message>
    <message>
        <source>Nothing can be divided by 0.</source>
        <translation>On ne peut pas diviser par 0.</translation>
    </message>
    <message>
        <source>INPUT, GET and DEF work only in a line of a program.</source>
        <translation>INPUT, GET et DEF ne marchent que dans une ligne de programme.</translation>
    </message>
    <message>
        <source>A string can hold at most 255 characters.</source>
        <translation>Une chaîne peut contenir au plus 255 caractères.</translation>
    </message>
    <message>
        <source>Too many strings are being worked on at once. Do it in two steps.</source>
        <translation>Trop de chaînes sont traitées à la fois. Fais-le en deux étapes.</translation>
    </message>
    <message>
        <source>CONT works only after STOP or END, and only if nothing was changed.</source>
        <translation>CONT ne marche qu’après STOP ou END, et seulement si rien n’a été modifié.</translation>
    </message>
    <message>
        <source>The run has not come to a DEF for this function yet.</source>
        <translation>L’exécution n’est pas encore passée par un DEF pour cette fonction.</translation>
    </message>
    <message>
        <source>At most ten files can be open at once.</source>
        <translation>On peut ouvrir au plus dix fichiers à la fois.</translation>
    </message>
    <message>
        <source>A file with this number is open already.</source>
        <translation>Un fichier est déjà ouvert avec ce numéro.</translation>
    </message>
    <message>
        <source>No file with this number is open.</source>
        <translation>Aucun fichier n’est ouvert avec ce numéro.</translation>
    </message>
    <message>
        <source>The disk has no file of this name.</source>
        <translation>La disquette n’a pas de fichier de ce nom.</translation>
    </message>
    <message>
        <source>Only drive 8 exists here, and only once you have chosen a disk for it.</source>
        <translation>Ici, seul le lecteur 8 existe, et seulement quand tu lui as choisi une disquette.</translation>
    </message>
    <message>
        <source>This file cannot be read from.</source>
        <translation>On ne peut pas lire dans ce fichier.</translation>
    </message>
    <message>
        <source>This file cannot be written to.</source>
        <translation>On ne peut pas écrire dans ce fichier.</translation>
    </message>
    <message>
        <source>The disk drive needs a file name.</source>
        <translation>Le lecteur de disquettes a besoin d’un nom de fichier.</translation>
    </message>
    <message>
        <source>This device cannot load or save. The disk drive is number 8.</source>
        <translation>Ce périphérique ne peut ni charger ni enregistrer. Le lecteur de disquettes a le numéro 8.</translation>
    </message>
    <message>
        <source>A number was wanted, but the file holds something else.</source>
        <translation>Il fallait un nombre, mais le fichier contient autre chose.</translation>
    </message>
    <message>
        <source>The file differs from the program in memory.</source>
        <translation>Le fichier est différent du programme en mémoire.</translation>
    </message>
    <message>
        <source>The file could not be read.</source>
        <translation>Le fichier n’a pas pu être lu.</translation>
    </message>
    <message>
        <source>This needs %1</source>
        <translation>Il faut %1</translation>
    </message>
    <message>
        <source>Nothing can be divided by 0, and %1 is 0 here.</source>
        <translation>On ne peut pas diviser par 0, et ici %1 vaut 0.</translation>
    </message>
    <message>
        <source>No FOR loop is open for this NEXT. Does it have the same variable as its FOR?</source>
        <translation>Aucune boucle FOR n’est ouverte pour ce NEXT. A-t-il la même variable que son FOR&#xa0;?</translation>
    </message>
    <message>
        <source>READ wants more items than the DATA lines have. Is an item missing there, or a comma?</source>
        <translation>READ veut plus d’éléments qu’il n’y en a dans les lignes DATA. Y manque-t-il un élément, ou une virgule&#xa0;?</translation>
    </message>
</context>
<context>
    <name>EveryMazeButton</name>
    <message>
        <source>Add Every Maze</source>
        <translation>Tous les labyrinthes</translation>
    </message>
    <message>
        <source>The walker must solve all mazes of one kind, up to a size.</source>
        <translation>Le marcheur doit résoudre tous les labyrinthes d’un type, jusqu’à une taille.</translation>
    </message>
    <message>
        <source>Perfect, up to %1×%2</source>
        <translation>Parfaits, jusqu’à %1×%2</translation>
    </message>
    <message>
        <source>With loops and the exit anywhere, up to %1×%2</source>
        <translation>Avec des boucles et la sortie n’importe où, jusqu’à %1×%2</translation>
    </message>
    <message>
        <source>With keys and doors, up to %1×%2</source>
        <translation>Avec des clés et des portes, jusqu’à %1×%2</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Endless Maze</source>
        <translation>Labyrinthe sans fin</translation>
    </message>
    <message>
        <source>Leaning Maze</source>
        <translation>Labyrinthe penché</translation>
    </message>
    <message>
        <source>Rainbow Maze</source>
        <translation>Labyrinthe arc-en-ciel</translation>
    </message>
    <message>
        <source>Mirror Maze</source>
        <translation>Labyrinthe en miroir</translation>
    </message>
    <message>
        <source>Pipe Maze</source>
        <translation>Labyrinthe de tuyaux</translation>
    </message>
    <message>
        <source>Bouncing Walker</source>
        <translation>Marcheur qui rebondit</translation>
    </message>
    <message>
        <source>Steered Walker</source>
        <translation>Marcheur piloté</translation>
    </message>
    <message>
        <source>Ghost Sprite</source>
        <translation>Sprite fantôme</translation>
    </message>
    <message>
        <source>Little Tune</source>
        <translation>Petite mélodie</translation>
    </message>
    <message>
        <source>Random Walker</source>
        <translation>Marcheur au hasard</translation>
    </message>
    <message>
        <source>Wall Follower</source>
        <translation>Longer le mur</translation>
    </message>
    <message>
        <source>Depth First</source>
        <translation>Parcours en profondeur</translation>
    </message>
    <message>
        <source>Key Fetcher</source>
        <translation>Chercheur de clés</translation>
    </message>
    <message>
        <source>Team of Modules</source>
        <translation>Équipe de modules</translation>
    </message>
    <message>
        <source>Catch the Hearts</source>
        <translation>Attrape les cœurs</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>Export &amp;GIF…</source>
        <translation>Export &amp;GIF…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Save the run so far as an animation</source>
        <translation>Enregistrer l’exécution jusqu’ici sous forme d’animation</translation>
    </message>
    <message>
        <source>Save Screen as P&amp;NG…</source>
        <translation>Enregistrer l’écran en P&amp;NG…</translation>
    </message>
    <message>
        <source>Copy Screen as Te&amp;xt</source>
        <translation>Copier l’écran comme te&amp;xte</translation>
    </message>
    <message>
        <source>A GIF is still being made. Quit without it?</source>
        <translation>Un GIF est encore en cours de création. Quitter sans lui&#xa0;?</translation>
    </message>
    <message>
        <source>There is nothing to export yet. Run a program first, and then export its run.</source>
        <translation>Il n’y a encore rien à exporter. Lance d’abord un programme, puis exporte son exécution.</translation>
    </message>
    <message>
        <source>Making %1</source>
        <translation>Création de %1</translation>
    </message>
    <message>
        <source>Save Screen</source>
        <translation>Enregistrer l’écran</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>Images PNG</translation>
    </message>
    <message>
        <source>The screen&apos;s text is copied.</source>
        <translation>Le texte de l’écran est copié.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 est enregistré.</translation>
    </message>
    <message>
        <source>screen</source>
        <translation>ecran</translation>
    </message>
    <message>
        <source>The screen is empty. Run a program first.</source>
        <translation>L’écran est vide. Lance d’abord un programme.</translation>
    </message>
</context>
<context>
    <name>FailedRun</name>
    <message>
        <source>It goes wrong at the marked statement. Press Step to see it happen.</source>
        <translation>Ça se gâte à l’instruction marquée. Appuie sur «&#xa0;Pas&#xa0;» pour le voir.</translation>
    </message>
</context>
<context>
    <name>Feedback</name>
    <message>
        <source>Points: %1</source>
        <translation>Points&#xa0;: %1</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>De la part de ton professeur</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Résultats</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Test</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Ce qui s’est passé</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Réussi.</translation>
    </message>
    <message>
        <source>Not passed.</source>
        <translation>Non réussi.</translation>
    </message>
    <message>
        <source>Hidden case %1</source>
        <translation>Test caché %1</translation>
    </message>
    <message>
        <source>The rest is too long to show.</source>
        <translation>La suite est trop longue pour être affichée.</translation>
    </message>
    <message>
        <source>Partly passed.</source>
        <translation>Réussi en partie.</translation>
    </message>
    <message>
        <source>Typed: %1</source>
        <translation>Saisie&#xa0;: %1</translation>
    </message>
    <message>
        <source>Predicted “%1”, which is not right.</source>
        <translation>La prédiction «&#xa0;%1&#xa0;» n’est pas juste.</translation>
    </message>
    <message numerus="yes">
        <source>The same happened in %n more maze(s).</source>
        <translation>
            <numerusform>La même chose s’est produite dans %n autre labyrinthe.</numerusform>
            <numerusform>La même chose s’est produite dans %n autres labyrinthes.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first maze in which it went wrong:</source>
        <translation>Le premier labyrinthe où cela a échoué&#xa0;:</translation>
    </message>
    <message>
        <source>Your teacher gave these points. They count instead of the %1 from the automatic tests below.</source>
        <translation>Ton professeur a donné ces points. Ils comptent à la place des %1 des tests automatiques ci-dessous.</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>Le devoir</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>Impossible de lire %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 is too large. The limit is %2 bytes.</source>
        <translation>%1 est trop gros. La limite est de %2 octets.</translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2</source>
        <translation>Impossible d’enregistrer %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>It may now be damaged. The new version is whole in %1.</source>
        <translation>Il est peut-être abîmé. La nouvelle version se trouve en entier dans %1.</translation>
    </message>
</context>
<context>
    <name>FixWording</name>
    <message>
        <source>“.” (point)</source>
        <translation>« . » (point)</translation>
    </message>
    <message>
        <source>“,” (comma)</source>
        <translation>« , » (virgule)</translation>
    </message>
    <message>
        <source>“:” (colon)</source>
        <translation>« : » (deux-points)</translation>
    </message>
    <message>
        <source>“;” (semicolon)</source>
        <translation>« ; » (point-virgule)</translation>
    </message>
</context>
<context>
    <name>GifCommand</name>
    <message>
        <source>The GIF to write</source>
        <translation>Le GIF à écrire</translation>
    </message>
    <message>
        <source>The GIF&apos;s longest length</source>
        <translation>La durée maximale du GIF</translation>
    </message>
    <message>
        <source>Begin this many seconds into the run</source>
        <translation>Commencer après ce nombre de secondes d’exécution</translation>
    </message>
    <message>
        <source>1 is the true pace, 2 twice as fast</source>
        <translation>1 est la vitesse réelle, 2 le double</translation>
    </message>
    <message>
        <source>Make a frame for each step or move</source>
        <translation>Faire une image par pas ou par coup</translation>
    </message>
    <message>
        <source>Steps or moves a second</source>
        <translation>Pas ou coups par seconde</translation>
    </message>
    <message>
        <source>Show the last picture this many seconds longer</source>
        <translation>Montrer la dernière image ce nombre de secondes en plus</translation>
    </message>
    <message>
        <source>Pixels for each of the C64&apos;s, from 1 to 8</source>
        <translation>Pixels pour chaque pixel du C64, de 1 à 8</translation>
    </message>
    <message>
        <source>Keep only these characters</source>
        <translation>Ne garder que ces caractères</translation>
    </message>
    <message>
        <source>Leave out the border</source>
        <translation>Enlever la bordure</translation>
    </message>
    <message>
        <source>Play once instead of looping</source>
        <translation>Jouer une seule fois, pas en boucle</translation>
    </message>
    <message>
        <source>--from must be from 0 to %1 seconds.</source>
        <translation>--from doit être entre 0 et %1 secondes.</translation>
    </message>
    <message>
        <source>The run lasts only %1 seconds, so the GIF cannot begin at %2.</source>
        <translation>L’exécution ne dure que %1 secondes, donc le GIF ne peut pas commencer à %2.</translation>
    </message>
    <message>
        <source>Record a run as a GIF</source>
        <translation>Enregistrer une exécution en GIF</translation>
    </message>
    <message>
        <source>A .bas, .prg, .d64 or .maze file</source>
        <translation>Un fichier .bas, .prg, .d64 ou .maze</translation>
    </message>
    <message>
        <source>Show the code, the variables and the walker with the screen</source>
        <translation>Montrer le code, les variables et le marcheur avec l’écran</translation>
    </message>
</context>
<context>
    <name>GradeCommand</name>
    <message>
        <source>Check a class&apos;s submissions</source>
        <translation>Vérifier les copies d’une classe</translation>
    </message>
    <message>
        <source>The teacher&apos;s .assignment file</source>
        <translation>Le fichier .assignment du professeur</translation>
    </message>
    <message>
        <source>A folder or ZIP file of submissions</source>
        <translation>Un dossier ou un fichier ZIP de copies</translation>
    </message>
    <message>
        <source>Save the table as .csv or .html; may be repeated</source>
        <translation>Enregistrer le tableau en .csv ou .html&#xa0;; peut être répété</translation>
    </message>
    <message>
        <source>Changed marks and comments are taken from %1.</source>
        <translation>Les notes modifiées et les commentaires viennent de %1.</translation>
    </message>
    <message>
        <source>The students&apos; names, one on each line, or a platform&apos;s CSV file</source>
        <translation>Les noms des élèves, un par ligne, ou le fichier CSV d’une plateforme</translation>
    </message>
    <message>
        <source>Save the marks in the form that Moodle or Canvas imports</source>
        <translation>Enregistrer les notes au format qu’importe Moodle ou Canvas</translation>
    </message>
    <message>
        <source>Save an HTML page for each student</source>
        <translation>Enregistrer une page HTML pour chaque élève</translation>
    </message>
    <message>
        <source>Let those pages tell what went wrong in hidden cases</source>
        <translation>Ces pages disent ce qui a échoué dans les tests cachés</translation>
    </message>
    <message>
        <source>Changed marks and comments (default: the .marks file beside the assignment)</source>
        <translation>Notes modifiées et commentaires (par défaut&#xa0;: le fichier .marks à côté du devoir)</translation>
    </message>
    <message>
        <source>Instead of one assignment, check all lessons in a folder of workbooks</source>
        <translation>Au lieu d’un devoir, vérifier toutes les leçons d’un dossier de cahiers</translation>
    </message>
    <message>
        <source>%1 has points and comments on this work, which are not used. If you have renamed the assignment, rename that file too, or give it with --marks.</source>
        <translation>%1 contient des points et des commentaires sur ces travaux, qui ne sont pas utilisés. Si tu as renommé le devoir, renomme aussi ce fichier, ou indique-le avec --marks.</translation>
    </message>
</context>
<context>
    <name>GradeTable</name>
    <message>
        <source>Student</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>Grades are saved as .csv or .html, and %1 is neither.</source>
        <translation>Les notes s’enregistrent en .csv ou .html, et %1 n’est ni l’un ni l’autre.</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Commentaire</translation>
    </message>
    <message>
        <source>Points changed from</source>
        <translation>Points avant modification</translation>
    </message>
</context>
<context>
    <name>Grader</name>
    <message>
        <source>It uses this keyword, or any “loop”</source>
        <translation>Il utilise ce mot («&#xa0;loop&#xa0;»&#xa0;: une boucle)</translation>
    </message>
    <message>
        <source>There is no check “%1”. The checks are: %2.</source>
        <translation>Il n’y a pas de critère «&#xa0;%1&#xa0;». Les critères sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Write the text to look for.</source>
        <translation>Écris le texte à chercher.</translation>
    </message>
    <message>
        <source>Only one number can be the last. Write both in one answer, such as “%1 %2”.</source>
        <translation>Un seul nombre peut être le dernier. Écris les deux dans une réponse, comme «&#xa0;%1 %2&#xa0;».</translation>
    </message>
    <message>
        <source>One check wants “%1” printed, and another forbids it.</source>
        <translation>Un critère veut que «&#xa0;%1&#xa0;» soit affiché, et un autre l’interdit.</translation>
    </message>
    <message>
        <source>A case cannot stop at a line of a %1 program.</source>
        <translation>Un test ne peut pas s’arrêter à une ligne d’un programme %1.</translation>
    </message>
</context>
<context>
    <name>Grading</name>
    <message>
        <source>Handed in for “%1”.</source>
        <translation>Rendu pour «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This assignment has no solution and no hidden case. Is it the students&apos; copy, instead of yours?</source>
        <translation>Ce devoir n’a ni solution ni test caché. Est-ce la version des élèves, au lieu de la tienne&#xa0;?</translation>
    </message>
    <message>
        <source>This assignment has no cases to grade by.</source>
        <translation>Ce devoir n’a aucun test pour noter les copies.</translation>
    </message>
    <message>
        <source>The best of %1 programs counts: %2.</source>
        <translation>Le meilleur des %1 programmes compte&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Your own solution fails case %1, so these marks may be unfair. %2</source>
        <translation>Ta propre solution échoue au test %1, donc ces notes sont peut-être injustes. %2</translation>
    </message>
    <message>
        <source>This is the starter program, unchanged.</source>
        <translation>C’est le programme de départ, inchangé.</translation>
    </message>
    <message>
        <source>The same program as: %1.</source>
        <translation>Le même programme que&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Your earlier points and comments are set aside.</source>
        <translation>Tes points et commentaires précédents sont mis de côté.</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Question %1</translation>
    </message>
    <message>
        <source>Question %1 cannot be marked, so its points are given away. Try it in your own copy of the assignment.</source>
        <translation>La question %1 ne peut pas être notée, donc ses points sont offerts. Essaie-la dans ta propre version du devoir.</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>Test %1</translation>
    </message>
    <message>
        <source>Q%1</source>
        <extracomment>Short for &quot;Question %1&quot;.</extracomment>
        <translation>Q%1</translation>
    </message>
    <message>
        <source>A plain program file cannot hold answers, so these students get no points for the questions: %1. Ask for their workbooks, or the files that Hand In makes.</source>
        <translation>Un simple fichier de programme ne peut pas contenir de réponses, donc ces élèves n’ont pas de points pour les questions&#xa0;: %1. Demande leurs cahiers, ou les fichiers créés par «&#xa0;Rendre&#xa0;».</translation>
    </message>
    <message>
        <source>Is “%1” the right assignment? The work was handed in for: %2.</source>
        <translation>«&#xa0;%1&#xa0;» est-il le bon devoir&#xa0;? Les travaux ont été rendus pour&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Nobody gets a point. Is “%1” the right assignment?</source>
        <translation>Personne n’obtient de point. «&#xa0;%1&#xa0;» est-il le bon devoir&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Halts</name>
    <message>
        <source>Tenprint&apos;s built-in firmware cannot do this. It works with your own ROM images.</source>
        <translation>Le micrologiciel intégré de Tenprint ne sait pas faire cela. Cela marche avec tes propres images ROM.</translation>
    </message>
    <message>
        <source>The processor jammed at address %1.</source>
        <translation>Le processeur s’est bloqué à l’adresse %1.</translation>
    </message>
    <message>
        <source>The byte there is no instruction. Check the address after SYS, and the DATA.</source>
        <translation>L’octet qui s’y trouve n’est pas une instruction. Vérifie l’adresse après SYS, et les DATA.</translation>
    </message>
    <message>
        <source>The program went to ROM address %1.</source>
        <translation>Le programme est allé à l’adresse %1 de la ROM.</translation>
    </message>
    <message>
        <source>The program changed the vector at %1.</source>
        <translation>Le programme a modifié le vecteur en %1.</translation>
    </message>
    <message>
        <source>A C64 would hang here for ever.</source>
        <translation>Un C64 resterait bloqué ici pour toujours.</translation>
    </message>
    <message>
        <source>A POKE has probably damaged BASIC&apos;s own memory.</source>
        <translation>Un POKE a sans doute abîmé la mémoire réservée au BASIC.</translation>
    </message>
    <message>
        <source>The program changed the C64&apos;s own code at %1.</source>
        <translation>Le programme a modifié le code propre au C64 à l’adresse %1.</translation>
    </message>
    <message>
        <source>The program sent machine code for the disk drive to run.</source>
        <translation>Le programme a envoyé du code machine à exécuter par le lecteur de disquettes.</translation>
    </message>
    <message>
        <source>Tenprint&apos;s drive cannot run code, so fast loaders and copy protection do not work.</source>
        <translation>Le lecteur de Tenprint ne peut pas exécuter de code&#xa0;: les chargeurs rapides et les protections contre la copie ne fonctionnent donc pas.</translation>
    </message>
    <message>
        <source>The program switched BASIC&apos;s ROM off.</source>
        <translation>Le programme a désactivé la ROM du BASIC.</translation>
    </message>
    <message>
        <source>A C64 would crash here. Copy the ROMs to RAM before you change address 1.</source>
        <translation>Un C64 planterait ici. Copie les ROM dans la RAM avant de modifier l’adresse 1.</translation>
    </message>
</context>
<context>
    <name>HandIn</name>
    <message>
        <source>Open the program that you want to hand in first.</source>
        <translation>Ouvre d’abord le programme que tu veux rendre.</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Rendre</translation>
    </message>
    <message>
        <source>Your teacher needs your name to know whose program this is.</source>
        <translation>Ton professeur a besoin de ton nom pour savoir à qui est ce programme.</translation>
    </message>
    <message>
        <source>Work to hand in</source>
        <translation>Copie à rendre</translation>
    </message>
    <message>
        <source>Give the file %1 to your teacher.</source>
        <translation>Donne le fichier %1 à ton professeur.</translation>
    </message>
    <message>
        <source>You are handing in %1. Your name:</source>
        <translation>Tu rends %1. Ton nom&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>You have not answered %n question(s) with points.</source>
        <translation>
            <numerusform>Tu n’as pas répondu à %n question notée.</numerusform>
            <numerusform>Tu n’as pas répondu à %n questions notées.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Special characters</source>
        <translation>Caractères spéciaux</translation>
    </message>
    <message>
        <source>In the listing</source>
        <translation>Dans le listing</translation>
    </message>
    <message>
        <source>Type in Tenprint</source>
        <translation>À taper dans Tenprint</translation>
    </message>
    <message>
        <source>Keys on a C64</source>
        <translation>Touches sur un C64</translation>
    </message>
    <message>
        <source>The program&apos;s screen</source>
        <translation>L’écran du programme</translation>
    </message>
    <message>
        <source>Handouts need the program %1, which belongs in %2. Install Tenprint again to get it back.</source>
        <translation>Les fiches ont besoin du programme %1, qui devrait être dans %2. Réinstalle Tenprint pour le retrouver.</translation>
    </message>
    <message>
        <source>%1 could not color the program: %2</source>
        <translation>%1 n’a pas pu colorer le programme&#xa0;: %2</translation>
    </message>
    <message>
        <source>There is no theme called “%1”. The themes are: %2.</source>
        <translation>Il n’y a pas de thème «&#xa0;%1&#xa0;». Les thèmes sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The handout could not be printed.</source>
        <translation>La fiche n’a pas pu être imprimée.</translation>
    </message>
    <message>
        <source>%1, page %2 of %3</source>
        <translation>%1, page %2 sur %3</translation>
    </message>
    <message>
        <source>The program is too long for a handout.</source>
        <translation>Le programme est trop long pour une fiche.</translation>
    </message>
    <message>
        <source>Lines that only this preview leaves out: %L1</source>
        <translation>Lignes absentes de cet aperçu seulement : %L1</translation>
    </message>
    <message>
        <source>The program is too long to print. You can save it as HTML.</source>
        <translation>Le programme est trop long pour être imprimé. Tu peux l&apos;enregistrer en HTML.</translation>
    </message>
</context>
<context>
    <name>Hardware</name>
    <message>
        <source>Step an &amp;Instruction</source>
        <translation>Avancer d’une &amp;instruction machine</translation>
    </message>
    <message>
        <source>Machine Code</source>
        <translation>Code machine</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Mémoire</translation>
    </message>
    <message>
        <source>&amp;Back an Instruction</source>
        <translation>Re&amp;culer d’une instruction machine</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>Learn programming with mazes, in the BASIC of the Commodore 64 and in the Maze language.</source>
        <translation>Apprends à programmer avec des labyrinthes, en BASIC du Commodore 64 et en langage Maze.</translation>
    </message>
    <message>
        <source>Tenprint is free software under the GNU General Public License, version 3, and comes with no warranty. It holds none of Commodore&apos;s code.</source>
        <translation>Tenprint est un logiciel libre sous licence publique générale GNU, version 3, fourni sans aucune garantie. Il ne contient aucun code de Commodore.</translation>
    </message>
    <message>
        <source>It is built with Qt %1 and QScintilla.</source>
        <translation>Il est construit avec Qt %1 et QScintilla.</translation>
    </message>
    <message>
        <source>About Tenprint</source>
        <translation>À propos de Tenprint</translation>
    </message>
    <message>
        <source>&amp;About Tenprint</source>
        <translation>À &amp;propos de Tenprint</translation>
    </message>
    <message>
        <source>Ma&amp;nual</source>
        <translation>Ma&amp;nuel</translation>
    </message>
    <message>
        <source>&amp;%1 Reference</source>
        <translation>Référence &amp;%1</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>From here on, this run does not go as it did when it was saved. Its later keys and changes are left out.</source>
        <translation>À partir d’ici, cette exécution ne se passe plus comme lors de son enregistrement. Les touches et les changements suivants sont ignorés.</translation>
    </message>
</context>
<context>
    <name>Ide</name>
    <message>
        <source>An IDE for teaching programming with mazes</source>
        <translation>Un environnement pour enseigner la programmation avec des labyrinthes</translation>
    </message>
    <message>
        <source>The files to open.</source>
        <translation>Les fichiers à ouvrir.</translation>
    </message>
</context>
<context>
    <name>KeyWording</name>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>Curseur bas</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>Curseur droite</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>Curseur haut</translation>
    </message>
    <message>
        <source>Cursor left</source>
        <translation>Curseur gauche</translation>
    </message>
    <message>
        <source>Joystick up</source>
        <translation>Joystick haut</translation>
    </message>
    <message>
        <source>Joystick down</source>
        <translation>Joystick bas</translation>
    </message>
    <message>
        <source>Joystick left</source>
        <translation>Joystick gauche</translation>
    </message>
    <message>
        <source>Joystick right</source>
        <translation>Joystick droite</translation>
    </message>
    <message>
        <source>Fire button</source>
        <translation>Bouton de tir</translation>
    </message>
</context>
<context>
    <name>Laboratory</name>
    <message>
        <source>This maze has %1 columns and %2 rows, but the C64&apos;s screen has only 40 and 25.</source>
        <translation>Ce labyrinthe a %1 colonnes et %2 rangées, mais l’écran du C64 n’en a que 40 et 25.</translation>
    </message>
    <message>
        <source>%1 is a level of walls. The laboratory needs one made of / and \.</source>
        <translation>%1 est un niveau fait de murs. Le laboratoire en demande un fait de / et de \.</translation>
    </message>
    <message>
        <source>A level holds nothing but diagonals, and this maze has other characters in it.</source>
        <translation>Un niveau ne contient que des diagonales, et ce labyrinthe a d’autres caractères.</translation>
    </message>
    <message>
        <source>%1: the name must end in .level, .bas or .png.</source>
        <translation>%1&#xa0;: le nom doit finir par .level, .bas ou .png.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Solutions</translation>
    </message>
    <message>
        <source>Shortest solution</source>
        <translation>Solution la plus courte</translation>
    </message>
    <message>
        <source>Longest solution</source>
        <translation>Solution la plus longue</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Boucles</translation>
    </message>
    <message>
        <source>Longest path</source>
        <translation>Chemin le plus long</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <translation>colonne %1, rangée %2</translation>
    </message>
    <message>
        <source>north %1</source>
        <translation>nord %1</translation>
    </message>
    <message>
        <source>east %1</source>
        <translation>est %1</translation>
    </message>
    <message>
        <source>south %1</source>
        <translation>sud %1</translation>
    </message>
    <message>
        <source>west %1</source>
        <translation>ouest %1</translation>
    </message>
    <message>
        <source>Loop of length %1 at %2</source>
        <translation>Boucle de longueur %1 (%2)</translation>
    </message>
    <message>
        <source>Solution of length %1, from %2 to %3</source>
        <translation>Solution de longueur %1, entre %2 et %3</translation>
    </message>
    <message>
        <source>Path of length %1, from %2 to %3</source>
        <translation>Chemin de longueur %1, entre %2 et %3</translation>
    </message>
    <message>
        <source>Size: %1 × %2</source>
        <translation>Taille&#xa0;: %1 × %2</translation>
    </message>
    <message>
        <source>Paths: %1</source>
        <translation>Chemins&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Other characters: %1</source>
        <translation>Autres caractères&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1, in all the mazes tried</source>
        <translation>%1, dans tous les labyrinthes essayés</translation>
    </message>
    <message>
        <source>%1, in the mazes that have one</source>
        <translation>%1, dans les labyrinthes qui en ont</translation>
    </message>
    <message>
        <source>Lengths of paths and loops</source>
        <translation>Longueurs des chemins et des boucles</translation>
    </message>
    <message>
        <source>A maze has from 1 to %1 columns and rows.</source>
        <translation>Un labyrinthe a de 1 à %1 colonnes et rangées.</translation>
    </message>
    <message>
        <source>The chance of / must be from 0 to 100 percent.</source>
        <translation>La probabilité de / doit être entre 0 et 100 pour cent.</translation>
    </message>
    <message>
        <source>A search can try from 1 to %L1 mazes.</source>
        <translation>Une recherche peut essayer de 1 à %L1 labyrinthes.</translation>
    </message>
    <message>
        <source>%1: no number is at least %2 and at most %3.</source>
        <translation>%1&#xa0;: aucun nombre ne vaut au moins %2 et au plus %3.</translation>
    </message>
    <message>
        <source>Mazes tried: %L1. None of them fits.</source>
        <translation>Labyrinthes essayés&#xa0;: %L1. Aucun ne convient.</translation>
    </message>
    <message>
        <source>Mazes tried: %L1. The last one fits.</source>
        <translation>Labyrinthes essayés&#xa0;: %L1. Le dernier convient.</translation>
    </message>
    <message>
        <source>Mazes tried: %L1. Mazes that fit: %L2. The best is number %L3.</source>
        <translation>Labyrinthes essayés&#xa0;: %L1. Ceux qui conviennent&#xa0;: %L2. Le meilleur est le numéro %L3.</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>The System&apos;s Language</source>
        <translation>Langue du système</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (traduit par IA)</translation>
    </message>
    <message>
        <source>The language will change when you start Tenprint again.</source>
        <translation>La langue changera au prochain démarrage de Tenprint.</translation>
    </message>
</context>
<context>
    <name>LessonList</name>
    <message>
        <source>Without a title</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>Your assignments</source>
        <translation>Tes devoirs</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>From your teacher</source>
        <translation>De la part de ton professeur</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>Le devoir</translation>
    </message>
    <message>
        <source>Finding bugs</source>
        <translation>Trouver les bugs</translation>
    </message>
    <message>
        <source>Bugs</source>
        <translation>Bugs</translation>
    </message>
    <message>
        <source>Variations on 10 PRINT</source>
        <translation>Variations sur 10 PRINT</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Variation</translation>
    </message>
    <message>
        <source>A course is a folder of files from Save for Students, and %1 has none.</source>
        <translation>Un cours est un dossier de fichiers issus de «&#xa0;Enregistrer pour les élèves&#xa0;», et %1 n’en contient aucun.</translation>
    </message>
</context>
<context>
    <name>LevelScene</name>
    <message>
        <source>Solved!</source>
        <translation>Bravo !</translation>
    </message>
    <message>
        <source>Locked!</source>
        <translation>Porte close !</translation>
    </message>
    <message>
        <source>Bump!</source>
        <translation>Boum !</translation>
    </message>
    <message>
        <source>Moves: %1   Bumps: %2</source>
        <translation>Coups : %1   Chocs : %2</translation>
    </message>
</context>
<context>
    <name>Marker</name>
    <message>
        <source>The program did not reach line %1 in time.</source>
        <translation>Le programme n’a pas atteint la ligne %1 à temps.</translation>
    </message>
    <message>
        <source>The program ended before it reached line %1.</source>
        <translation>Le programme s’est terminé avant d’atteindre la ligne %1.</translation>
    </message>
    <message>
        <source>The program is not in the language that the task asks for.</source>
        <translation>Le programme n’est pas écrit dans le langage demandé.</translation>
    </message>
    <message>
        <source>The program has already ended.</source>
        <translation>Le programme est déjà terminé.</translation>
    </message>
    <message>
        <source>The program waits in INPUT, and the keys of this case do not end with %1.</source>
        <translation>Le programme attend dans INPUT, et les touches de ce test ne finissent pas par %1.</translation>
    </message>
    <message>
        <source>That was in the maze “%1”.</source>
        <translation>C’était dans le labyrinthe «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>That was with run number %1.</source>
        <translation>C’était avec le numéro d’exécution %1.</translation>
    </message>
    <message>
        <source>The task asks for a loop, but the program did not go round one.</source>
        <translation>La mission demande une boucle, mais le programme n’en a parcouru aucune.</translation>
    </message>
    <message>
        <source>The task asks for %1, but the program did not run a line with it.</source>
        <translation>La mission demande %1, mais le programme n’a exécuté aucune ligne qui en contient.</translation>
    </message>
    <message numerus="yes">
        <source>The program was still running after %n second(s). For this task it has to end.</source>
        <translation>
            <numerusform>Le programme tournait encore après %n seconde. Pour cette mission, il doit se terminer.</numerusform>
            <numerusform>Le programme tournait encore après %n secondes. Pour cette mission, il doit se terminer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The program was still changing things after %n second(s). For this task it has to come to rest.</source>
        <translation>
            <numerusform>Le programme changeait encore des choses après %n seconde. Pour cette mission, il doit s’immobiliser.</numerusform>
            <numerusform>Le programme changeait encore des choses après %n secondes. Pour cette mission, il doit s’immobiliser.</numerusform>
        </translation>
    </message>
    <message>
        <source>The program cannot start, because of “%1”. %2</source>
        <translation>Le programme ne peut pas démarrer, à cause de «&#xa0;%1&#xa0;». %2</translation>
    </message>
    <message>
        <source>The program stopped to ask a question, but in this task nobody answers.</source>
        <translation>Le programme s’est arrêté pour poser une question, mais dans cette mission personne ne répond.</translation>
    </message>
    <message>
        <source>The program asked one more question than this task has answers for.</source>
        <translation>Le programme a posé une question de plus que cette mission n’a de réponses.</translation>
    </message>
    <message>
        <source>That was in a maze of %1 by %2 cells.</source>
        <translation>C’était dans un labyrinthe de %1 cases sur %2.</translation>
    </message>
    <message>
        <source>To try the program, Tenprint typed “%1” into it.</source>
        <translation>Pour essayer le programme, Tenprint y a tapé « %1 ».</translation>
    </message>
    <message>
        <source>cursor up</source>
        <translation>curseur vers le haut</translation>
    </message>
    <message>
        <source>cursor down</source>
        <translation>curseur vers le bas</translation>
    </message>
    <message>
        <source>cursor left</source>
        <translation>curseur vers la gauche</translation>
    </message>
    <message>
        <source>cursor right</source>
        <translation>curseur vers la droite</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1 (%2 fois)</translation>
    </message>
    <message>
        <source>To try the program, Tenprint pressed these keys: %1.</source>
        <translation>Pour essayer le programme, Tenprint a appuyé sur ces touches&#xa0;: %1.</translation>
    </message>
    <message>
        <source>That was in the maze “No. %1”, of %2 by %3 cells.</source>
        <translation>C’était dans le labyrinthe «&#xa0;n° %1&#xa0;», de %2 cases sur %3.</translation>
    </message>
    <message>
        <source>The answer is right, but the program has to stop after it.</source>
        <translation>La réponse est bonne, mais le programme doit s’arrêter ensuite.</translation>
    </message>
    <message>
        <source>The task asks for %1 in a module, but no module ran a line with it.</source>
        <translation>La mission demande %1 dans un module, mais aucun module n’a exécuté de ligne qui en contient.</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>%1 needs a newer version of Tenprint.</source>
        <translation>%1 demande une version plus récente de Tenprint.</translation>
    </message>
    <message>
        <source>%1 is damaged, or holds no marks.</source>
        <translation>%1 est endommagé ou ne contient pas de notes.</translation>
    </message>
    <message>
        <source>Not in this work, but their marks and comments are kept: %1</source>
        <translation>Absents de ces copies, mais leurs notes et commentaires sont conservés&#xa0;: %1</translation>
    </message>
    <message>
        <source>The work or the assignment has changed since you marked: %1. Your earlier points and comments do not count until you keep them in “Grade a Class”.</source>
        <translation>La copie ou le devoir a changé depuis que tu as noté&#xa0;: %1. Tes points et commentaires précédents ne comptent que si tu les gardes dans «&#xa0;Noter une classe&#xa0;».</translation>
    </message>
    <message>
        <source>The work or the assignment has changed since you marked: %1. Your earlier points and comments do not count until you select the student and keep them.</source>
        <translation>La copie ou le devoir a changé depuis que tu as noté&#xa0;: %1. Tes points et commentaires précédents ne comptent que si tu sélectionnes l’élève et que tu les gardes.</translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>S&amp;hare</source>
        <translation>&amp;Partager</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>Aller &amp;vers</translation>
    </message>
    <message>
        <source>T&amp;yping Help</source>
        <translation>Aide à la &amp;saisie</translation>
    </message>
    <message>
        <source>M&amp;ore Panels</source>
        <translation>&amp;Autres panneaux</translation>
    </message>
    <message>
        <source>&amp;Text Size</source>
        <translation>&amp;Taille du texte</translation>
    </message>
    <message>
        <source>Go &amp;Forward</source>
        <translation>All&amp;er plus loin</translation>
    </message>
    <message>
        <source>&amp;Go Back</source>
        <translation>Re&amp;venir en arrière</translation>
    </message>
    <message>
        <source>Run N&amp;umber</source>
        <translation>N&amp;uméro d’exécution</translation>
    </message>
    <message>
        <source>For &amp;Teachers</source>
        <translation>Pour les &amp;professeurs</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lancer</translation>
    </message>
    <message>
        <source>&amp;Maze</source>
        <translation>La&amp;byrinthe</translation>
    </message>
    <message>
        <source>&amp;Classroom</source>
        <translation>&amp;Classe</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;ide</translation>
    </message>
</context>
<context>
    <name>MomentCommands</name>
    <message>
        <source>Save This Moment</source>
        <translation>Enregistrer ce moment</translation>
    </message>
    <message>
        <source>Saved moments</source>
        <translation>Moments enregistrés</translation>
    </message>
    <message>
        <source>Whoever opens %1 will be at this step, with the whole past behind it.</source>
        <translation>En ouvrant %1, on se retrouvera à ce pas, avec tout son passé.</translation>
    </message>
    <message>
        <source>%1 was saved from a run on a C64&apos;s own ROMs. Choose your ROM folder, then open it again.</source>
        <translation>%1 vient d’une exécution avec les vraies ROM d’un C64. Choisis ton dossier de ROM, puis rouvre-le.</translation>
    </message>
    <message>
        <source>Save This &amp;Moment…</source>
        <translation>Enregistrer ce momen&amp;t…</translation>
    </message>
    <message>
        <source>This is not quite the moment that was saved in %1. The run went differently, perhaps in another version of Tenprint or on other ROMs.</source>
        <translation>Ce n’est pas tout à fait le moment enregistré dans %1. L’exécution s’est déroulée autrement, peut-être dans une autre version de Tenprint ou avec d’autres ROM.</translation>
    </message>
</context>
<context>
    <name>MomentFile</name>
    <message>
        <source>This run is too large to save. A moment holds up to %1 keys and changes, and up to %2 MB.</source>
        <translation>Cette exécution est trop grosse pour être enregistrée. Un moment contient jusqu’à %1 touches et changements, et jusqu’à %2 Mo.</translation>
    </message>
    <message>
        <source>%1 is damaged: its entry “%2” is missing or wrong.</source>
        <translation>%1 est abîmé&#xa0;: son entrée «&#xa0;%2&#xa0;» manque ou est fausse.</translation>
    </message>
    <message>
        <source>%1 is not a saved moment, or a part of it is missing.</source>
        <translation>%1 n’est pas un moment enregistré, ou il en manque une partie.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Tenprint. Update this one to open it.</source>
        <translation>%1 a été enregistré par un Tenprint plus récent. Mets celui-ci à jour pour l’ouvrir.</translation>
    </message>
</context>
<context>
    <name>OutputChecks</name>
    <message>
        <source>The program printed %1, but the answer must be the last number, and that is %2.</source>
        <translation>Le programme a affiché %1, mais la réponse doit être le dernier nombre, et c’est %2.</translation>
    </message>
    <message>
        <source>Its answer is</source>
        <translation>Sa réponse est</translation>
    </message>
    <message>
        <source>It prints this text</source>
        <translation>Il affiche ce texte</translation>
    </message>
    <message>
        <source>It prints only this text</source>
        <translation>Il n’affiche que ce texte</translation>
    </message>
    <message>
        <source>It does not print this text</source>
        <translation>Il n’affiche pas ce texte</translation>
    </message>
    <message>
        <source>The program printed nothing. The right answer is “%1”.</source>
        <translation>Le programme n’a rien affiché. La bonne réponse est «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The program printed nothing after the last reply. The right answer is “%1”.</source>
        <translation>Le programme n’a rien affiché après la dernière saisie. La bonne réponse est «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The last number that the program printed is %2. The right answer is %1.</source>
        <translation>Le dernier nombre affiché par le programme est %2. La bonne réponse est %1.</translation>
    </message>
    <message>
        <source>The program printed “%2”. The right answer is “%1”.</source>
        <translation>Le programme a affiché «&#xa0;%2&#xa0;». La bonne réponse est «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The program printed both “%1” and “%2”. Only the first is right.</source>
        <translation>Le programme a affiché «&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;». Seul le premier est juste.</translation>
    </message>
    <message>
        <source>The program printed nothing of its own. The task wants “%1”.</source>
        <translation>Le programme n’a rien affiché de lui-même. La mission demande «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The program printed “%2”. The task wants just “%1”.</source>
        <translation>Le programme a affiché «&#xa0;%2&#xa0;». La mission demande seulement «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The program printed “%1”, which is wrong here.</source>
        <translation>Le programme a affiché «&#xa0;%1&#xa0;», ce qui est faux ici.</translation>
    </message>
    <message>
        <source>The program printed “%2”, but “%1” is missing.</source>
        <translation>Le programme a affiché « %2 », mais il manque « %1 ».</translation>
    </message>
    <message>
        <source>Print the answer last: words may follow it, but no other numbers.</source>
        <translation>Affiche la réponse en dernier&#xa0;: des mots peuvent la suivre, mais pas d’autres nombres.</translation>
    </message>
    <message>
        <source>Bumps are counted: the walker should look before it moves.</source>
        <translation>Les chocs sont comptés&#xa0;: le marcheur doit regarder avant d’avancer.</translation>
    </message>
    <message>
        <source>The program printed “%2”. The right answer is “%1”, with no more numbers before, between or after.</source>
        <translation>Le programme a affiché « %2 ». La bonne réponse est « %1 », sans autre nombre avant, au milieu ni après.</translation>
    </message>
    <message>
        <source>Print the answer last: words may stand between and after its numbers, but no other numbers.</source>
        <translation>Affiche la réponse en dernier : il peut y avoir des mots entre ses nombres et après eux, mais pas d’autres nombres.</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>%1 holds no workbook.</source>
        <translation>%1 ne contient aucun cahier.</translation>
    </message>
    <message>
        <source>It began as the same workbook as that of %1.</source>
        <translation>C’était au départ le même cahier que celui de %1.</translation>
    </message>
    <message>
        <source>Another workbook has the same name.</source>
        <translation>Un autre cahier porte le même nom.</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>commencée</translation>
    </message>
    <message>
        <source>only ticked</source>
        <translation>seulement cochée</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>réussie</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Réussi</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>Class Overview</source>
        <translation>Suivi de la classe</translation>
    </message>
    <message>
        <source>passed the harder task too</source>
        <translation>mission plus difficile réussie aussi</translation>
    </message>
</context>
<context>
    <name>ParserWords</name>
    <message>
        <source>Usage</source>
        <translation>Utilisation</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPTIONS</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>COMMANDE</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Arguments</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>OBLIGATOIRE</translation>
    </message>
    <message>
        <source>Only with</source>
        <translation>Seulement avec</translation>
    </message>
    <message>
        <source>Not with</source>
        <translation>Pas avec</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Afficher cette aide</translation>
    </message>
    <message>
        <source>Print Tenprint&apos;s version</source>
        <translation>Afficher la version de Tenprint</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Il manque %1.</translation>
    </message>
    <message>
        <source>This was not expected: %1</source>
        <translation>Ceci n’était pas attendu&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 demande une valeur.</translation>
    </message>
    <message>
        <source>%1 needs %2 values.</source>
        <translation>%1 demande %2 valeurs.</translation>
    </message>
    <message>
        <source>%1 can be given only once.</source>
        <translation>%1 ne peut figurer qu’une fois.</translation>
    </message>
    <message>
        <source>%1: %2 is not from %3 to %4.</source>
        <translation>%1&#xa0;: %2 n’est pas entre %3 et %4.</translation>
    </message>
    <message>
        <source>%1: “%2” is not one of these: %3</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» n’est pas dans cette liste&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”.</source>
        <translation>%1 ne peut pas valoir «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 works only with %2.</source>
        <translation>%1 ne fonctionne qu’avec %2.</translation>
    </message>
    <message>
        <source>%1 cannot be used with %2.</source>
        <translation>%1 ne peut pas s’utiliser avec %2.</translation>
    </message>
    <message>
        <source>--help lists the options.</source>
        <translation>--help affiche les options.</translation>
    </message>
</context>
<context>
    <name>PlatformImport</name>
    <message>
        <source>To upload marks, the class list must be Moodle&apos;s grading worksheet or Canvas&apos;s gradebook.</source>
        <translation>Pour déposer les notes, la liste de classe doit être le formulaire d’évaluation de Moodle ou le carnet de notes de Canvas.</translation>
    </message>
    <message>
        <source>The file to upload has no mark for: %1</source>
        <translation>Le fichier à déposer n’a pas de note pour&#xa0;: %1</translation>
    </message>
    <message>
        <source>This worksheet has no maximum grade. In Moodle, give the assignment points, not a scale.</source>
        <translation>Ce formulaire n’a pas de note maximale. Dans Moodle, donne des points au devoir, pas un barème.</translation>
    </message>
</context>
<context>
    <name>PowerOn</name>
    <message>
        <source>A BASIC run&apos;s number must be from 1 to 999999.</source>
        <translation>En BASIC, le numéro d’exécution doit être entre 1 et 999999.</translation>
    </message>
    <message>
        <source>The disk in drive 8</source>
        <translation>La disquette du lecteur 8</translation>
    </message>
</context>
<context>
    <name>Programs</name>
    <message>
        <source>A program can have at most %1 files.</source>
        <translation>Un programme peut avoir au plus %1 fichiers.</translation>
    </message>
    <message>
        <source>The program in this file is damaged, or in a language that this Tenprint does not have.</source>
        <translation>Le programme de ce fichier est abîmé, ou dans un langage que ce Tenprint n’a pas.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>None: the program stops</source>
        <translation>Aucune&#xa0;: le programme s’arrête</translation>
    </message>
    <message>
        <source>The answer is too long to type.</source>
        <translation>La réponse est trop longue à taper.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Rien</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Nord</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Est</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sud</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Ouest</translation>
    </message>
    <message>
        <source>Nowhere: it bumps</source>
        <translation>Nulle part&#xa0;: il se cogne</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>En haut</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>À droite</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>En bas</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>À gauche</translation>
    </message>
    <message>
        <source>Up and left</source>
        <translation>En haut à gauche</translation>
    </message>
    <message>
        <source>Up and right</source>
        <translation>En haut à droite</translation>
    </message>
    <message>
        <source>Down and left</source>
        <translation>En bas à gauche</translation>
    </message>
    <message>
        <source>Down and right</source>
        <translation>En bas à droite</translation>
    </message>
    <message>
        <source>The way that the walker goes on that move cannot be told.</source>
        <translation>Impossible de dire dans quelle direction va le marcheur à ce coup.</translation>
    </message>
    <message>
        <source>“%1” has no value there: %2</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de valeur à cet endroit&#xa0;: %2</translation>
    </message>
    <message>
        <source>Type your answer first. A guess is fine.</source>
        <translation>Tape d’abord ta réponse. Tu as le droit de deviner.</translation>
    </message>
    <message>
        <source>Type the number of a line.</source>
        <translation>Tape le numéro d’une ligne.</translation>
    </message>
    <message>
        <source>There is no line %1 that does anything.</source>
        <translation>Il n’y a pas de ligne %1 qui fasse quelque chose.</translation>
    </message>
    <message>
        <source>Type a number.</source>
        <translation>Tape un nombre.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>The question is about the starter, and there is none.</source>
        <translation>La question porte sur le programme de départ, et il n’y en a pas.</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>A wrong answer goes to: %1</source>
        <translation>Une mauvaise réponse mène à&#xa0;: %1</translation>
    </message>
    <message>
        <source>With other run numbers: %1</source>
        <translation>Avec d’autres numéros d’exécution&#xa0;: %1</translation>
    </message>
    <message>
        <source>Question %1 cannot be asked. %2</source>
        <translation>La question %1 ne peut pas être posée. %2</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Question %1</translation>
    </message>
    <message>
        <source>Predicted “%1”, which is right.</source>
        <translation>La prédiction «&#xa0;%1&#xa0;» est juste.</translation>
    </message>
    <message>
        <source>Predicted “%1”, but “%2” is right.</source>
        <translation>La prédiction était «&#xa0;%1&#xa0;», mais c’est «&#xa0;%2&#xa0;» qui est juste.</translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation>Pas de réponse.</translation>
    </message>
    <message>
        <source>This question cannot be marked, so it costs no points.</source>
        <translation>Cette question ne peut pas être notée, donc elle ne coûte aucun point.</translation>
    </message>
    <message>
        <source>The program does not run.</source>
        <translation>Le programme ne s’exécute pas.</translation>
    </message>
    <message>
        <source>The program does not end, so the question needs a line or a move.</source>
        <translation>Le programme ne se termine pas, donc il faut à la question une ligne ou un coup.</translation>
    </message>
    <message>
        <source>The program waits for more keys than the question gives it.</source>
        <translation>Le programme attend plus de touches que la question ne lui en donne.</translation>
    </message>
    <message>
        <source>The program has no line %1 that does anything.</source>
        <translation>Le programme n’a pas de ligne %1 qui fasse quelque chose.</translation>
    </message>
    <message>
        <source>The run does not come to line %1.</source>
        <translation>L’exécution n’arrive pas à la ligne %1.</translation>
    </message>
    <message>
        <source>Line %1 does not run %2 times.</source>
        <translation>La ligne %1 ne s’exécute pas %2 fois.</translation>
    </message>
    <message>
        <source>Line %1 does not come to an end.</source>
        <translation>La ligne %1 ne se termine pas.</translation>
    </message>
    <message>
        <source>The walker does not make move %1.</source>
        <translation>Le marcheur ne fait pas le coup %1.</translation>
    </message>
    <message>
        <source>You type %1.</source>
        <translation>Tu tapes %1.</translation>
    </message>
    <message>
        <source>Line %1 is about to run for the first time.</source>
        <translation>La ligne %1 va s’exécuter pour la première fois.</translation>
    </message>
    <message>
        <source>Line %1 is about to run for the second time.</source>
        <translation>La ligne %1 va s’exécuter pour la deuxième fois.</translation>
    </message>
    <message>
        <source>Line %1 is about to run for the third time.</source>
        <translation>La ligne %1 va s’exécuter pour la troisième fois.</translation>
    </message>
    <message>
        <source>Line %1 has run %2 times, and is about to run again.</source>
        <translation>La ligne %1 s’est exécutée %2 fois et va s’exécuter à nouveau.</translation>
    </message>
    <message>
        <source>Which line runs after it?</source>
        <translation>Quelle ligne s’exécute ensuite&#xa0;?</translation>
    </message>
    <message>
        <source>What is %1 after that line?</source>
        <translation>Que vaut %1 après cette ligne&#xa0;?</translation>
    </message>
    <message>
        <source>What is %1 after move %2?</source>
        <translation>Que vaut %1 après le coup %2&#xa0;?</translation>
    </message>
    <message>
        <source>What is %1 when the program has ended?</source>
        <translation>Que vaut %1 quand le programme est terminé&#xa0;?</translation>
    </message>
    <message>
        <source>What does that line print?</source>
        <translation>Qu’affiche cette ligne&#xa0;?</translation>
    </message>
    <message>
        <source>What is printed on the way to move %1?</source>
        <translation>Qu’est-ce qui s’affiche juste avant le coup %1&#xa0;?</translation>
    </message>
    <message>
        <source>What does the program print?</source>
        <translation>Qu’affiche le programme&#xa0;?</translation>
    </message>
    <message>
        <source>Where does the walker go next?</source>
        <translation>Où va le marcheur ensuite&#xa0;?</translation>
    </message>
    <message>
        <source>Where does the walker go on move %1?</source>
        <translation>Où va le marcheur au coup %1&#xa0;?</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <extracomment>A variable and its value.</extracomment>
        <translation>%1 vaut %2</translation>
    </message>
    <message>
        <source>Just before that line, %1.</source>
        <translation>Juste avant cette ligne, %1.</translation>
    </message>
    <message>
        <source>Before move %1, %2.</source>
        <translation>Avant le coup %1, %2.</translation>
    </message>
    <message>
        <source>At the start, %1.</source>
        <translation>Au départ, %1.</translation>
    </message>
    <message>
        <source>The answer depends on chance, so students can only guess. Ask about one line, and put what decides it under Given.</source>
        <translation>La réponse dépend du hasard&#xa0;: les élèves ne peuvent que deviner. Pose la question sur une ligne, et mets ce qui la détermine dans «&#xa0;Données&#xa0;».</translation>
    </message>
    <message>
        <source>The four numbers are for north, east, south and west: 1 is open, 0 is a wall.</source>
        <translation>Les quatre nombres valent pour le nord, l’est, le sud et l’ouest : 1 est ouvert, 0 est un mur.</translation>
    </message>
    <message>
        <source>More than numbers is printed. Type the words too.</source>
        <translation>Il ne s’affiche pas que des nombres. Tape aussi les mots.</translation>
    </message>
    <message>
        <source>No answer came, since a plain program file cannot hold one.</source>
        <translation>Aucune réponse n’est arrivée, car un simple fichier de programme ne peut pas en contenir.</translation>
    </message>
    <message>
        <source>Give all of it, with any words.</source>
        <translation>Donne tout, y compris les mots.</translation>
    </message>
</context>
<context>
    <name>Recording</name>
    <message>
        <source>The GIF would be larger than %1 MB. Make it shorter, or its scale smaller.</source>
        <translation>Le GIF dépasserait %1 Mo. Raccourcis-le, ou réduis son échelle.</translation>
    </message>
    <message>
        <source>No walker moves in this part of the run, so there is no frame for each move.</source>
        <translation>Aucun marcheur ne bouge dans cette partie de l’exécution&#xa0;: impossible de faire une image par coup.</translation>
    </message>
    <message>
        <source>The speed must be from %1 to %2.</source>
        <translation>La vitesse doit être entre %1 et %2.</translation>
    </message>
    <message>
        <source>A GIF can show from %1 to %2 steps or moves a second.</source>
        <translation>Un GIF peut montrer de %1 à %2 pas ou coups par seconde.</translation>
    </message>
    <message>
        <source>A GIF can be from %1 to %2 seconds long.</source>
        <translation>Un GIF peut durer de %1 à %2 secondes.</translation>
    </message>
    <message>
        <source>The pause at the end must fit into the GIF&apos;s length: from %1 to %2 seconds.</source>
        <translation>La pause finale doit tenir dans la durée du GIF&#xa0;: de %1 à %2 secondes.</translation>
    </message>
    <message>
        <source>The scale must be from %1 to %2.</source>
        <translation>L’échelle doit être entre %1 et %2.</translation>
    </message>
    <message>
        <source>The crop must hold at least one character, and lie inside the 40 columns and 25 rows.</source>
        <translation>Le cadrage doit contenir au moins un caractère, et rester dans les 40 colonnes et les 25 rangées.</translation>
    </message>
    <message>
        <source>The GIF would have about %L1 MB, and the limit is %L2 MB. Cut it off after %L3 seconds, or make its scale smaller.</source>
        <translation>Le GIF ferait environ %L1 Mo, et la limite est de %L2 Mo. Coupe-le après %L3 secondes, ou réduis son échelle.</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>0 means false, so the rest of the line is skipped.</source>
        <translation>0 veut dire faux, donc le reste de la ligne est sauté.</translation>
    </message>
    <message>
        <source>Anything but 0 means true, so the rest of the line runs.</source>
        <translation>Tout sauf 0 veut dire vrai, donc le reste de la ligne s’exécute.</translation>
    </message>
    <message>
        <source>Anything but 0 means true, so the program goes to line %1.</source>
        <translation>Tout sauf 0 veut dire vrai, donc le programme va à la ligne %1.</translation>
    </message>
    <message>
        <source>The volume is 0, so the sound cannot be heard. POKE 54296,15 turns it up.</source>
        <translation>Le volume est à 0, donc le son ne s’entend pas. POKE 54296,15 le monte.</translation>
    </message>
    <message>
        <source>Sprite %1 has no shape yet. Address %2 says where its shape is: 13 stands for 832 to 894.</source>
        <translation>Le sprite %1 n’a pas encore de forme. L’adresse %2 dit où est sa forme&#xa0;: 13 désigne 832 à 894.</translation>
    </message>
    <message>
        <source>Sprite %1 cannot be seen yet, because its shape, at %2 to %3, is all zeros.</source>
        <translation>Le sprite %1 ne se voit pas encore, car sa forme, de %2 à %3, n’a que des zéros.</translation>
    </message>
</context>
<context>
    <name>RomFolder</name>
    <message>
        <source>%1 is not a folder. Choose the folder that holds the ROM images basic, kernal and chargen.</source>
        <translation>%1 n’est pas un dossier. Choisis le dossier qui contient les images ROM basic, kernal et chargen.</translation>
    </message>
    <message>
        <source>The C64 does not start with the ROM images in %1. The basic or the kernal image is damaged, or is not the original.</source>
        <translation>Le C64 ne démarre pas avec les images ROM de %1. L’image basic ou kernal est abîmée, ou n’est pas l’originale.</translation>
    </message>
    <message>
        <source>%1 has no file named %2. A ROM folder needs the three images basic, kernal and chargen.</source>
        <translation>%1 n’a pas de fichier nommé %2. Un dossier de ROM doit contenir les trois images basic, kernal et chargen.</translation>
    </message>
    <message>
        <source>%1 is not a %2 image: its size in bytes is %3, and should be %4.</source>
        <translation>%1 n’est pas une image %2&#xa0;: sa taille en octets est %3, et devrait être %4.</translation>
    </message>
    <message>
        <source>%1 has the right size, but is not the %2 ROM of a Commodore 64.</source>
        <translation>%1 a la bonne taille, mais n’est pas la ROM %2 d’un Commodore 64.</translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>Save the last picture</source>
        <translation>Enregistrer la dernière image</translation>
    </message>
    <message>
        <source>Print the whole result as JSON</source>
        <translation>Afficher tout le résultat en JSON</translation>
    </message>
    <message>
        <source>The program is waiting for input. Give it keys with --keys.</source>
        <translation>Le programme attend une réponse. Donne-lui des touches avec --keys.</translation>
    </message>
    <message>
        <source>Run a program at full speed</source>
        <translation>Exécuter un programme à pleine vitesse</translation>
    </message>
    <message>
        <source>Stopped at step %1. --max-steps and --max-seconds set the limits.</source>
        <translation>Arrêté au pas %1. --max-steps et --max-seconds fixent les limites.</translation>
    </message>
    <message>
        <source>A .bas, .prg, .d64 or .maze file</source>
        <translation>Un fichier .bas, .prg, .d64 ou .maze</translation>
    </message>
</context>
<context>
    <name>RunOptions</name>
    <message>
        <source>The run number: 1 to 999999 for BASIC, any whole number for Maze</source>
        <translation>Le numéro d’exécution&#xa0;: de 1 à 999999 en BASIC, n’importe quel entier en Maze</translation>
    </message>
    <message>
        <source>Stop before step N+1 (BASIC&apos;s default: 10000000)</source>
        <translation>S’arrêter avant le pas N+1 (par défaut en BASIC&#xa0;: 10000000)</translation>
    </message>
    <message>
        <source>Stop after this much of the machine&apos;s time (BASIC&apos;s default: one day)</source>
        <translation>S’arrêter après cette durée, en temps de la machine (par défaut en BASIC&#xa0;: un jour)</translation>
    </message>
    <message>
        <source>BASIC: keys to type when the C64 asks for one, such as &quot;yes{return}&quot;</source>
        <translation>BASIC&#xa0;: les touches à taper quand le C64 en demande, comme &quot;oui{return}&quot;</translation>
    </message>
    <message>
        <source>BASIC: a .d64 image or a folder as drive 8; it is never changed</source>
        <translation>BASIC&#xa0;: une image .d64 ou un dossier comme lecteur 8&#xa0;; rien n’y est jamais modifié</translation>
    </message>
    <message>
        <source>BASIC: run on your own basic, kernal and chargen images</source>
        <translation>BASIC&#xa0;: utiliser tes propres images basic, kernal et chargen</translation>
    </message>
    <message>
        <source>Maze: a .level file or a generated level (default: keyed:12x8)</source>
        <translation>Maze&#xa0;: un fichier .level ou un niveau généré (par défaut&#xa0;: keyed:12x8)</translation>
    </message>
    <message>
        <source>Maze: stop after move N (default: the level&apos;s, or 1000000)</source>
        <translation>Maze&#xa0;: s’arrêter après le coup N (par défaut&#xa0;: la limite du niveau, ou 1000000)</translation>
    </message>
    <message>
        <source>--max-seconds needs a number of seconds, 0 or more.</source>
        <translation>--max-seconds demande un nombre de secondes, 0 ou plus.</translation>
    </message>
    <message>
        <source>%1 is the name of a program, a level or a disk. Choose a name that ends in %2.</source>
        <translation>%1 est le nom d’un programme, d’un niveau ou d’une disquette. Choisis un nom qui finit par %2.</translation>
    </message>
    <message>
        <source>%1 is a %2 program, and those have no use for %3.</source>
        <translation>%1 est un programme %2, et ceux-là n’utilisent pas %3.</translation>
    </message>
</context>
<context>
    <name>SchoolDefaults</name>
    <message>
        <source>The variable %1 is not set.</source>
        <translation>La variable %1 n’est pas définie.</translation>
    </message>
    <message>
        <source>Save this file as UTF-8.</source>
        <translation>Ce fichier doit être enregistré en UTF-8.</translation>
    </message>
    <message>
        <source>This file is for a newer Tenprint.</source>
        <translation>Ce fichier est destiné à un Tenprint plus récent.</translation>
    </message>
    <message>
        <source>Give the language as a code, such as de.</source>
        <translation>La langue doit être un code, comme fr.</translation>
    </message>
    <message>
        <source>A line here begins with language =, workbooks =, courses = or examples =.</source>
        <translation>Ici, une ligne commence par language =, workbooks =, courses = ou examples =.</translation>
    </message>
    <message>
        <source>Write examples = yes or examples = no.</source>
        <translation>Il faut écrire examples = yes ou examples = no.</translation>
    </message>
</context>
<context>
    <name>SearchCommand</name>
    <message>
        <source>Columns and rows</source>
        <translation>Colonnes et rangées</translation>
    </message>
    <message>
        <source>The chance of / in percent</source>
        <translation>La probabilité de / en pour cent</translation>
    </message>
    <message>
        <source>Which series of mazes to try</source>
        <translation>La série de labyrinthes à essayer</translation>
    </message>
    <message>
        <source>Has a solution; the default when nothing else is asked</source>
        <translation>A une solution&#xa0;; par défaut si rien d’autre n’est demandé</translation>
    </message>
    <message>
        <source>%1: exactly, at least, at most, or between</source>
        <translation>%1&#xa0;: exactement, au moins, au plus, ou entre deux valeurs</translation>
    </message>
    <message>
        <source>Try them all, and take the one with the highest value</source>
        <translation>Les essayer tous, et prendre celui qui a la plus grande valeur</translation>
    </message>
    <message>
        <source>Try them all, and take the one with the lowest value</source>
        <translation>Les essayer tous, et prendre celui qui a la plus petite valeur</translation>
    </message>
    <message>
        <source>The most mazes to try: a million, or fewer if they are large</source>
        <translation>Le maximum de labyrinthes à essayer&#xa0;: un million, ou moins s’ils sont grands</translation>
    </message>
    <message>
        <source>Save the maze as .level, .bas or .png</source>
        <translation>Enregistrer le labyrinthe en .level, .bas ou .png</translation>
    </message>
    <message>
        <source>Print one JSON object</source>
        <translation>Afficher un objet JSON</translation>
    </message>
    <message>
        <source>--size needs columns and rows, such as 40x25, and not &quot;%1&quot;.</source>
        <translation>--size demande des colonnes et des rangées, comme 40x25, et non «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Generate and test 10 PRINT mazes until one fits</source>
        <translation>Générer et tester des labyrinthes 10 PRINT jusqu’à en trouver un qui convient</translation>
    </message>
    <message>
        <source>--%1 needs a number or a range, such as 3, 3.., ..9 or 3..9, and not &quot;%2&quot;.</source>
        <translation>--%1 demande un nombre ou un intervalle, comme 3, 3.., ..9 ou 3..9, et non «&#xa0;%2&#xa0;».</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Marcheur</translation>
    </message>
    <message>
        <source>There is no walker.</source>
        <translation>Pas de marcheur.</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Coups : %1</translation>
    </message>
    <message>
        <source>Has a key</source>
        <translation>Porte une clef</translation>
    </message>
    <message>
        <source>Bump!</source>
        <translation>Boum !</translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation>Colonne %1, ligne %2</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programme</translation>
    </message>
</context>
<context>
    <name>Slips</name>
    <message>
        <source>Your solution without “%1”</source>
        <translation>Ta solution sans «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Your solution with “%1” for “%2”</source>
        <translation>Ta solution avec «&#xa0;%1&#xa0;» au lieu de «&#xa0;%2&#xa0;»</translation>
    </message>
</context>
<context>
    <name>StatementMap</name>
    <message>
        <source>The changed program has no right place to go on from. Undo the change, or start again.</source>
        <translation>Le programme modifié n’a pas de bon endroit où reprendre. Annule la modification, ou recommence.</translation>
    </message>
</context>
<context>
    <name>StrayPoke</name>
    <message>
        <source>Line %1 wrote into the program itself, and damaged it: its POKE went to address %2.</source>
        <translation>La ligne %1 a écrit dans le programme lui-même et l’a abîmé&#xa0;: son POKE est allé à l’adresse %2.</translation>
    </message>
    <message>
        <source>The screen ends at %1.</source>
        <translation>L’écran finit à %1.</translation>
    </message>
    <message>
        <source>Your text in the editor is unharmed.</source>
        <translation>Ton texte dans l’éditeur est intact.</translation>
    </message>
</context>
<context>
    <name>Submission</name>
    <message>
        <source>This file needs a newer version of Tenprint.</source>
        <translation>Ce fichier demande une version plus récente de Tenprint.</translation>
    </message>
    <message>
        <source>This file is damaged, or was not made by Hand In.</source>
        <translation>Ce fichier est abîmé, ou n’a pas été créé avec «&#xa0;Rendre&#xa0;».</translation>
    </message>
</context>
<context>
    <name>Themes</name>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>Thème &amp;sombre</translation>
    </message>
    <message>
        <source>&amp;Projector Mode</source>
        <translation>&amp;Mode projecteur</translation>
    </message>
</context>
<context>
    <name>TraceTable</name>
    <message>
        <source>Step</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Instruction</translation>
    </message>
</context>
<context>
    <name>Translations</name>
    <message>
        <source>en</source>
        <extracomment>Not a word, but the code of this file&apos;s language, such as de.</extracomment>
        <translation>fr</translation>
    </message>
</context>
<context>
    <name>UndoneFiles</name>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>No, Thanks</source>
        <translation>Non, merci</translation>
    </message>
    <message>
        <source>Drive 8 no longer has these files as they were last saved: %1. Keep them on a disk of their own?</source>
        <translation>Le lecteur 8 n’a plus ces fichiers tels qu’ils ont été enregistrés en dernier : %1. Les garder sur une disquette à part ?</translation>
    </message>
    <message>
        <source>rescued-files</source>
        <translation>fichiers-sauves</translation>
    </message>
    <message>
        <source>Disk images</source>
        <translation>Images de disquette</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>The program has no variable “%1”.</source>
        <translation>Le programme n’a pas de variable «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Nothing has written it since the run began.</source>
        <translation>Rien n’y a écrit depuis le début de l’exécution.</translation>
    </message>
    <message>
        <source>The walker has not moved yet.</source>
        <translation>Le marcheur n’a pas encore bougé.</translation>
    </message>
    <message>
        <source>In move %1 the walker tried to go %2, and bumped.</source>
        <translation>Au coup %1, le marcheur s’est cogné, direction %2.</translation>
    </message>
    <message>
        <source>In move %1 the walker went %2.</source>
        <translation>Au coup %1, le marcheur a pris la direction %2.</translation>
    </message>
    <message>
        <source>That line has no statement that the program could ever come to.</source>
        <translation>Cette ligne n’a aucune instruction que le programme puisse atteindre.</translation>
    </message>
    <message>
        <source>Line %1 has not run.</source>
        <translation>La ligne %1 n’a pas tourné.</translation>
    </message>
    <message>
        <source>The rest of line %1 has not run.</source>
        <translation>Le reste de la ligne %1 n’a pas tourné.</translation>
    </message>
    <message numerus="yes">
        <source>Line %1 has run %n time(s).</source>
        <translation>
            <numerusform>La ligne %1 a tourné %n fois.</numerusform>
            <numerusform>La ligne %1 a tourné %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>The run has only just begun.</source>
        <translation>L’exécution vient juste de commencer.</translation>
    </message>
    <message>
        <source>Nothing that has run leads there.</source>
        <translation>Rien de ce qui a tourné n’y mène.</translation>
    </message>
    <message>
        <source>Nothing has given it a value.</source>
        <translation>Rien ne lui a donné de valeur.</translation>
    </message>
    <message>
        <source>The chain goes back only to where you edited the program.</source>
        <translation>La chaîne ne remonte que jusqu’au moment où tu as modifié le programme.</translation>
    </message>
    <message>
        <source>In this run, only the last write to a variable or a cell can be found.</source>
        <translation>Dans cette exécution, seule la dernière écriture dans une variable ou une case peut être retrouvée.</translation>
    </message>
    <message>
        <source>The screen has scrolled since it was written.</source>
        <translation>L’écran a défilé depuis que cela a été écrit.</translation>
    </message>
</context>
<context>
    <name>WhyCommand</name>
    <message>
        <source>A .bas, .prg, .d64 or .maze file</source>
        <translation>Un fichier .bas, .prg, .d64 ou .maze</translation>
    </message>
    <message>
        <source>Ask about a variable or an element</source>
        <translation>Interroger une variable ou un élément</translation>
    </message>
    <message>
        <source>Ask about a character on the screen; 0,0 is top left</source>
        <translation>Interroger un caractère de l’écran&#xa0;; 0,0 est en haut à gauche</translation>
    </message>
    <message>
        <source>Ask why a line of the main file ran, or why not</source>
        <translation>Demander pourquoi une ligne du fichier principal a tourné, ou non</translation>
    </message>
    <message>
        <source>Print the answer as JSON</source>
        <translation>Afficher la réponse en JSON</translation>
    </message>
    <message>
        <source>Ask one thing, with --variable, --cell or --line.</source>
        <translation>Pose une seule question, avec --variable, --cell ou --line.</translation>
    </message>
    <message>
        <source>The program has no line %1.</source>
        <translation>Le programme n’a pas de ligne %1.</translation>
    </message>
    <message>
        <source>--cell needs a column from 0 to 39 and a row from 0 to 24, as in 12,3.</source>
        <translation>--cell demande une colonne de 0 à 39 et une ligne de 0 à 24, comme 12,3.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Explain a value, or why a line did not run</source>
        <translation>Expliquer une valeur, ou pourquoi une ligne n’a pas tourné</translation>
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
        <translation>Caractère en colonne %1, rangée %2</translation>
    </message>
    <message>
        <source>Color in column %1, row %2</source>
        <translation>Couleur en colonne %1, rangée %2</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>Instruction at %1</source>
        <translation>Instruction en %1</translation>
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
        <translation>nord</translation>
    </message>
    <message>
        <source>east</source>
        <translation>est</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sud</translation>
    </message>
    <message>
        <source>west</source>
        <translation>ouest</translation>
    </message>
</context>
<context>
    <name>Work</name>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…et %n autre.</numerusform>
            <numerusform>…et %n autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was deleted or moved. Save it to keep what is here.</source>
        <translation>%1 a été supprimé ou déplacé. Enregistre-le pour garder ce qui est ici.</translation>
    </message>
    <message>
        <source>Another window or program has emptied %1. Save it to keep what is here.</source>
        <translation>Une autre fenêtre ou un autre programme a vidé %1. Enregistre-le pour garder ce qui est ici.</translation>
    </message>
    <message>
        <source>%1 was changed in another window or program, and you have changes of your own here.</source>
        <translation>%1 a été modifié dans une autre fenêtre ou un autre programme, et tu as aussi fait des changements ici.</translation>
    </message>
    <message>
        <source>Load the Other Version</source>
        <translation>Charger l’autre version</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Garder la mienne</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Enregistrer sous</translation>
    </message>
    <message>
        <source>Your latest work is not saved yet. Tenprint keeps trying. %1</source>
        <translation>Ton dernier travail n’est pas encore enregistré. Tenprint continue d’essayer. %1</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>%1 was changed in another window or program. If you replace it, those changes are lost.</source>
        <translation>%1 a été modifié dans une autre fenêtre ou un autre programme. Si tu le remplaces, ces changements seront perdus.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Nothing is lost: your work is still here.</source>
        <translation>Rien n’est perdu : ton travail est toujours là.</translation>
    </message>
    <message>
        <source>Do you want to save your changes to %1?</source>
        <translation>Veux-tu enregistrer tes changements dans %1&#xa0;?</translation>
    </message>
    <message>
        <source>Don&apos;t Save</source>
        <translation>Ne pas enregistrer</translation>
    </message>
</context>
<context>
    <name>WorkbookFile</name>
    <message>
        <source>%1 needs a newer version of Tenprint.</source>
        <translation>%1 demande une version plus récente de Tenprint.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a workbook.</source>
        <translation>%1 est endommagé, ou n’est pas un cahier.</translation>
    </message>
    <message>
        <source>%1 is damaged, so some of its work may be missing.</source>
        <translation>%1 est endommagé, il peut donc manquer une partie du travail.</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Name:</source>
        <translation>Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Date&#xa0;:</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>Le programme</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Ta mission</translation>
    </message>
    <message>
        <source>A harder task</source>
        <translation>Une mission plus difficile</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>Corrigé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Solution: %1</source>
        <translation>Solution&#xa0;: %1</translation>
    </message>
    <message>
        <source>The harder task: %1</source>
        <translation>La mission plus difficile&#xa0;: %1</translation>
    </message>
    <message>
        <source>The program&apos;s screen</source>
        <translation>L’écran du programme</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Question %1</translation>
    </message>
    <message>
        <source>run number %1</source>
        <translation>n° d’exécution %1</translation>
    </message>
    <message>
        <source>points: %1</source>
        <translation>points&#xa0;: %1</translation>
    </message>
    <message>
        <source>It earns points, so only the key from the teacher&apos;s own copy has its answer.</source>
        <translation>Elle rapporte des points&#xa0;: sa réponse n’est donc que dans le corrigé tiré de la copie de l’enseignant.</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>Réponse&#xa0;:</translation>
    </message>
    <message>
        <source>Be the computer: write down each statement that runs.</source>
        <translation>Joue à l’ordinateur&#xa0;: note chaque instruction exécutée.</translation>
    </message>
    <message>
        <source>Be the computer: write down each statement that runs, and each value that it changes.</source>
        <translation>Joue à l’ordinateur&#xa0;: note chaque instruction exécutée, et chaque valeur qu’elle change.</translation>
    </message>
    <message>
        <source>Trace table</source>
        <translation>Tableau de suivi</translation>
    </message>
    <message>
        <source>You type %1.</source>
        <translation>Tu tapes %1.</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Chance decides this answer, so on paper students can only guess. It holds for run number %1.</source>
        <translation>Le hasard décide de cette réponse : sur papier, les élèves ne peuvent que deviner. Elle vaut pour le numéro d’exécution %1.</translation>
    </message>
    <message>
        <source>Chance has a part in these steps. To see what it chooses, step through run number %1 in Tenprint.</source>
        <translation>Le hasard intervient dans ces pas. Pour voir ce qu’il choisit, suis pas à pas l’exécution numéro %1 dans Tenprint.</translation>
    </message>
</context>
<context>
    <name>tenprint::cli::LevelCommand</name>
    <message>
        <source>Write a generated level</source>
        <translation>Écrire un niveau généré</translation>
    </message>
    <message>
        <source>perfect:WxH, braided:WxH, keyed:WxH or tenprint:WxH</source>
        <translation>perfect:LxH, braided:LxH, keyed:LxH ou tenprint:LxH</translation>
    </message>
    <message>
        <source>Which level of that kind and size (default 1)</source>
        <translation>Le numéro du niveau de ce type et de cette taille (par défaut&#xa0;: 1)</translation>
    </message>
    <message>
        <source>The .level file to write (default: standard output)</source>
        <translation>Le fichier .level à écrire (par défaut&#xa0;: la sortie standard)</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::AddressPanel</name>
    <message>
        <source>Go to…</source>
        <translation>Aller à…</translation>
    </message>
    <message>
        <source>Go to an address</source>
        <translation>Aller à une adresse</translation>
    </message>
    <message>
        <source>Type an address such as 53280 or $D020, or a word such as border, and press Enter.</source>
        <translation>Tape une adresse comme 53280 ou $D020, ou un mot comme bordure, et appuie sur Entrée.</translation>
    </message>
    <message>
        <source>This panel is for BASIC programs, which run on the C64.</source>
        <translation>Ce panneau sert aux programmes BASIC, qui tournent sur le C64.</translation>
    </message>
    <message>
        <source>There is no such address. Try a number from 0 to 65535, or a word such as border.</source>
        <translation>Cette adresse n’existe pas. Essaie un nombre de 0 à 65535, ou un mot comme bordure.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::AnswerForm</name>
    <message>
        <source>Find Out</source>
        <translation>Découvrir</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>Ta prédiction</translation>
    </message>
    <message>
        <source>The line&apos;s number</source>
        <translation>Le numéro de la ligne</translation>
    </message>
    <message>
        <source>Types this character</source>
        <translation>Tape ce caractère</translation>
    </message>
    <message>
        <source>Choose your answer first. A guess is fine.</source>
        <translation>Choisis d’abord ta réponse. Tu as le droit de deviner.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::AssignmentDialog</name>
    <message>
        <source>The program that students begin with. It may be empty.</source>
        <translation>Le programme avec lequel les élèves commencent. Il peut être vide.</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Devoir</translation>
    </message>
    <message>
        <source>&amp;1. Task</source>
        <translation>&amp;1. Mission</translation>
    </message>
    <message>
        <source>&amp;2. Starter</source>
        <translation>&amp;2. Départ</translation>
    </message>
    <message>
        <source>&amp;3. Solution</source>
        <translation>&amp;3. Solution</translation>
    </message>
    <message>
        <source>&amp;4. Cases</source>
        <translation>&amp;4. Tests</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titre&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Langage&#xa0;:</translation>
    </message>
    <message>
        <source>Te&amp;xt:</source>
        <translation>Te&amp;xte&#xa0;:</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Try the Solution</source>
        <translation>Essayer la solution</translation>
    </message>
    <message>
        <source>Save for Students…</source>
        <translation>Enregistrer pour les élèves…</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Devoirs</translation>
    </message>
    <message>
        <source>Saved %1. It holds your solution and the hidden cases, so keep it for grading.</source>
        <translation>%1 est enregistré. Il contient ta solution et les tests cachés&#xa0;: garde-le pour noter.</translation>
    </message>
    <message>
        <source>Save for Students</source>
        <translation>Enregistrer pour les élèves</translation>
    </message>
    <message>
        <source>That is your own copy. Choose another name, so that your solution is not lost.</source>
        <translation>C’est ta propre version. Choisis un autre nom, pour ne pas perdre ta solution.</translation>
    </message>
    <message>
        <source>Saved %1, with no solution and no hidden cases. Give it to your students.</source>
        <translation>%1 est enregistré, sans solution ni tests cachés. Donne-le à tes élèves.</translation>
    </message>
    <message>
        <source>&amp;5. Test</source>
        <translation>&amp;5. Essai</translation>
    </message>
    <message>
        <source>A lesson can have at most %L1 bytes. Leave out a picture or a large level.</source>
        <translation>Une leçon peut faire au plus %L1 octets. Retire une image ou un grand niveau.</translation>
    </message>
    <message>
        <source>Lesson or Assignment</source>
        <translation>Leçon ou devoir</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Harder Task</source>
        <translation>Mission plus difficile</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Panneaux</translation>
    </message>
    <message>
        <source>Explain what is new. You can use Markdown: **bold**, `code` and lists.</source>
        <translation>Explique ce qui est nouveau. Tu peux utiliser Markdown&#xa0;: **gras**, `code` et listes.</translation>
    </message>
    <message>
        <source>Tas&amp;k:</source>
        <translation>&amp;Mission&#xa0;:</translation>
    </message>
    <message>
        <source>Say what the program should do.</source>
        <translation>Dis ce que le programme doit faire.</translation>
    </message>
    <message>
        <source>Start From a Built-in Lesson</source>
        <translation>Partir d’une leçon</translation>
    </message>
    <message>
        <source>Task:</source>
        <translation>Mission&#xa0;:</translation>
    </message>
    <message>
        <source>For quick students, once they have passed. It counts neither for the tick nor for marks. Leave it empty to have none.</source>
        <translation>Pour les élèves rapides, une fois la leçon réussie. Elle ne compte ni pour la coche ni pour la note. Laisse vide pour ne pas en avoir.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Mission</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Essai</translation>
    </message>
    <message>
        <source>Worksheet…</source>
        <translation>Exercices…</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Saved %1 as a draft: a case or a question is not finished. Go on later with Edit a Lesson or Assignment.</source>
        <translation>%1 est enregistré comme brouillon&#xa0;: un test ou une question n’est pas fini. Continue plus tard avec «&#xa0;Modifier une leçon ou un devoir&#xa0;».</translation>
    </message>
    <message>
        <source>The harder task has cases, but no words.</source>
        <translation>La mission plus difficile a des tests, mais pas de texte.</translation>
    </message>
    <message>
        <source>Edit a Lesson or Assignment</source>
        <translation>Modifier une leçon ou un devoir</translation>
    </message>
    <message>
        <source>Lessons and assignments</source>
        <translation>Leçons et devoirs</translation>
    </message>
    <message>
        <source>&amp;New Lesson or Assignment…</source>
        <translation>Nouvelle leçon ou nouveau &amp;devoir…</translation>
    </message>
    <message>
        <source>&amp;Edit a Lesson or Assignment…</source>
        <translation>&amp;Modifier une leçon ou un devoir…</translation>
    </message>
    <message>
        <source>Your own solution fails case %1: %2</source>
        <translation>Ta propre solution échoue au test %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Your solution of the harder task fails case %1: %2</source>
        <translation>Ta solution de la mission plus difficile échoue au test %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Question %1: %2</source>
        <translation>Question %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Trying the lesson…</source>
        <translation>Essai de la leçon…</translation>
    </message>
    <message>
        <source>Save Your Copy</source>
        <translation>Enregistrer ta version</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Go On Anyway</source>
        <translation>Continuer quand même</translation>
    </message>
    <message>
        <source>%1 may be the file that your students open. If you replace it, it holds your solution and the hidden cases.</source>
        <translation>%1 est peut-être le fichier que tes élèves ouvrent. Si tu le remplaces, il contiendra ta solution et les tests cachés.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::AuditPage</name>
    <message>
        <source>Try the Solution tells whether your solution passes every case. It also tries wrong programs: the starter, some that know nothing, and your solution with one small slip. None of those should get full marks.</source>
        <translation>Essayer la solution dit si ta solution réussit tous les tests. Des programmes faux sont aussi essayés&#xa0;: celui de départ, certains qui ne savent rien, et ta solution avec une petite étourderie. Aucun ne devrait avoir tous les points.</translation>
    </message>
    <message>
        <source>Show That Case</source>
        <translation>Montrer ce test</translation>
    </message>
    <message>
        <source>Add This Case</source>
        <translation>Ajouter ce test</translation>
    </message>
    <message>
        <source>These get full marks:</source>
        <translation>Ceux-ci ont tous les points&#xa0;:</translation>
    </message>
    <message>
        <source>Trying the solution…</source>
        <translation>Essai de la solution…</translation>
    </message>
    <message>
        <source>Your solution passes this hidden case, and that program fails it. Add it if it is a fair part of your task.</source>
        <translation>Ta solution réussit ce test caché, et ce programme y échoue. Ajoute-le s’il correspond bien à ta consigne.</translation>
    </message>
    <message>
        <source>No case was found that catches it. Add a case or a check of your own.</source>
        <translation>Aucun test qui le repère n’a été trouvé. Ajoute toi-même un test ou un critère.</translation>
    </message>
    <message>
        <source>No case was found that catches it, so it may be as right as your solution.</source>
        <translation>Aucun test qui le repère n’a été trouvé&#xa0;; il est donc peut-être aussi juste que ta solution.</translation>
    </message>
    <message>
        <source>Run number: %1</source>
        <translation>N° d’exécution&#xa0;: %1</translation>
    </message>
    <message>
        <source>Keys to type: %1</source>
        <translation>Touches à taper&#xa0;: %1</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>Niveau&#xa0;: %1</translation>
    </message>
    <message>
        <source>Most moves and bumps: from your solution</source>
        <translation>Coups et chocs max.&#xa0;: d’après ta solution</translation>
    </message>
    <message>
        <source>That program does not print what your solution prints. This stricter case catches it. Add it only if your task says exactly what to print.</source>
        <translation>Ce programme affiche autre chose que ta solution. Ce test plus strict le repère. Ajoute-le seulement si ta consigne dit exactement quoi afficher.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::BackgroundJob</name>
    <message>
        <source>This could not be finished. The computer may be short of memory.</source>
        <translation>Impossible de terminer. L’ordinateur manque peut-être de mémoire.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::BarChart</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::BreakpointDialog</name>
    <message>
        <source>Breakpoint</source>
        <translation>Point d’arrêt</translation>
    </message>
    <message>
        <source>Watchpoint</source>
        <translation>Point de surveillance</translation>
    </message>
    <message>
        <source>a variable, or an address such as 53280 or $D020</source>
        <translation>une variable, ou une adresse comme 53280 ou $D020</translation>
    </message>
    <message>
        <source>&amp;Pause after writes to:</source>
        <translation>&amp;Pause après écriture dans&#xa0;:</translation>
    </message>
    <message>
        <source>always, or for example X &gt; 10</source>
        <translation>toujours, ou par exemple X &gt; 10</translation>
    </message>
    <message>
        <source>Times count from the start of the run, and only while the condition is true.</source>
        <translation>Les passages comptent depuis le début de l’exécution, et seulement quand la condition est vraie.</translation>
    </message>
    <message>
        <source>Only &amp;if:</source>
        <translation>Seulement &amp;si&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Times to skip first:</source>
        <translation>Passages à &amp;ignorer&#xa0;:</translation>
    </message>
    <message>
        <source>Right now that is false.</source>
        <translation>En ce moment, c’est faux.</translation>
    </message>
    <message>
        <source>Right now that is true.</source>
        <translation>En ce moment, c’est vrai.</translation>
    </message>
    <message>
        <source>Pause at:</source>
        <translation>Pause à&#xa0;:</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::BreakpointsPanel</name>
    <message>
        <source>Breakpoints</source>
        <translation>Points d’arrêt</translation>
    </message>
    <message>
        <source>Pause at</source>
        <translation>Pause à</translation>
    </message>
    <message>
        <source>Times to skip</source>
        <translation>À ignorer</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Seulement si</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Add Watchpoint…</source>
        <translation>Surveiller…</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ButtonBar</name>
    <message>
        <source>Buttons</source>
        <translation>Boutons</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::CaseEditor</name>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Run number</source>
        <translation>N° d’exécution</translation>
    </message>
    <message>
        <source>Hidden from students</source>
        <translation>Caché aux élèves</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Première rangée</translation>
    </message>
    <message>
        <source>Last row</source>
        <translation>Dernière rangée</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>What it tests, such as “Fills the screen”</source>
        <translation>Ce qu’il teste, comme «&#xa0;Remplit l’écran&#xa0;»</translation>
    </message>
    <message>
        <source>A hidden case counts in grading, but is left out of the students&apos; file.</source>
        <translation>Un test caché compte dans la note, mais n’est pas dans le fichier des élèves.</translation>
    </message>
    <message>
        <source>It decides the random numbers, and which levels are generated.</source>
        <translation>Il décide des nombres au hasard et des niveaux générés.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nom&#xa0;:</translation>
    </message>
    <message>
        <source>Points:</source>
        <translation>Points&#xa0;:</translation>
    </message>
    <message>
        <source>Run number:</source>
        <translation>N° d’exécution&#xa0;:</translation>
    </message>
    <message>
        <source>None, or keys such as %1</source>
        <translation>Aucune, ou des touches comme %1</translation>
    </message>
    <message>
        <source>Where it stops</source>
        <translation>Où il s’arrête</translation>
    </message>
    <message>
        <source>at the program&apos;s end</source>
        <translation>à la fin du programme</translation>
    </message>
    <message>
        <source>at line</source>
        <translation>à la ligne</translation>
    </message>
    <message>
        <source>when the time is up</source>
        <translation>à la fin du temps</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Critères</translation>
    </message>
    <message>
        <source>Keys to type:</source>
        <translation>Touches à taper&#xa0;:</translation>
    </message>
    <message>
        <source>Stop:</source>
        <translation>Arrêt&#xa0;:</translation>
    </message>
    <message>
        <source>Time in C64 seconds:</source>
        <translation>Temps en secondes du C64&#xa0;:</translation>
    </message>
    <message>
        <source>Screen rows:</source>
        <translation>Rangées de l’écran&#xa0;:</translation>
    </message>
    <message>
        <source>Add a Check</source>
        <translation>Ajouter un critère</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Kind of level</source>
        <translation>Type de niveau</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Most moves:</source>
        <translation>Coups max.&#xa0;:</translation>
    </message>
    <message>
        <source>Generated level:</source>
        <translation>Niveau généré&#xa0;:</translation>
    </message>
    <message>
        <source>Add a Level File…</source>
        <translation>Ajouter un fichier…</translation>
    </message>
    <message>
        <source>Remove the Level</source>
        <translation>Retirer le niveau</translation>
    </message>
    <message>
        <source>Kind of check</source>
        <translation>Type de critère</translation>
    </message>
    <message>
        <source>What it looks for</source>
        <translation>Ce qu’il cherche</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Par exemple&#xa0;: %1</translation>
    </message>
    <message>
        <source>Remove this check</source>
        <translation>Retirer ce critère</translation>
    </message>
    <message>
        <source>Add a Level File</source>
        <translation>Ajouter un fichier de niveau</translation>
    </message>
    <message>
        <source>Maze levels</source>
        <translation>Niveaux Maze</translation>
    </message>
    <message>
        <source>An answer to INPUT ends with %1.</source>
        <translation>Une réponse à INPUT finit par %1.</translation>
    </message>
    <message>
        <source>Bumps</source>
        <translation>Chocs</translation>
    </message>
    <message>
        <source>from your solution</source>
        <translation>d’après ta solution</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>sans limite</translation>
    </message>
    <message>
        <source>Levels to solve:</source>
        <translation>Niveaux à résoudre&#xa0;:</translation>
    </message>
    <message>
        <source>Most bumps:</source>
        <translation>Chocs max.&#xa0;:</translation>
    </message>
    <message>
        <source>Each check and each level earns an equal share of the points. A keyword earns its share only if all the rest is right. A run that fails or does not stop earns nothing.</source>
        <translation>Chaque critère et chaque niveau rapporte une part égale des points. Un mot-clé ne rapporte sa part que si tout le reste est juste. Une exécution qui échoue ou ne s’arrête pas ne rapporte rien.</translation>
    </message>
    <message>
        <source>Checks:</source>
        <translation>Critères&#xa0;:</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Essais</translation>
    </message>
    <message>
        <source>Change the Level…</source>
        <translation>Modifier le niveau…</translation>
    </message>
    <message>
        <source>S is the start, and E the exit. The signs | and - are walls.</source>
        <translation>S est le départ et E la sortie. Les signes | et - sont des murs.</translation>
    </message>
    <message>
        <source>as usual</source>
        <translation>par défaut</translation>
    </message>
    <message>
        <source>Tries:</source>
        <translation>Essais&#xa0;:</translation>
    </message>
    <message>
        <source>for a walker that uses chance</source>
        <translation>pour un marcheur qui utilise le hasard</translation>
    </message>
    <message>
        <source>when it ends or waits</source>
        <translation>quand il finit ou attend</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::CasesPage</name>
    <message>
        <source>Cases</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>Add a Case</source>
        <translation>Ajouter un test</translation>
    </message>
    <message>
        <source>Remove the Case</source>
        <translation>Retirer le test</translation>
    </message>
    <message>
        <source>A case is one run of a student&apos;s program, with what must be true at its end.</source>
        <translation>Un test est une exécution du programme d’un élève, avec ce qui doit être vrai à la fin.</translation>
    </message>
    <message>
        <source>There can be at most %1 cases.</source>
        <translation>Il peut y avoir au plus %1 tests.</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>Test %1</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (caché)</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::CellView</name>
    <message>
        <source>Column %1, row %2</source>
        <translation>Colonne %1, ligne %2</translation>
    </message>
    <message>
        <source>Address %1 holds screen code %2</source>
        <translation>L’adresse %1 contient le code écran %2</translation>
    </message>
    <message>
        <source>Address %1 holds color %2 (%3)</source>
        <translation>L’adresse %1 contient la couleur %2 (%3)</translation>
    </message>
    <message>
        <source>Screen code %1</source>
        <translation>Code écran %1</translation>
    </message>
    <message>
        <source>Color %1 (%2)</source>
        <translation>Couleur %1 (%2)</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::Checker</name>
    <message>
        <source>%1, line %2</source>
        <translation>%1, ligne %2</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Ligne %1</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Rangée %1</translation>
    </message>
    <message>
        <source>This looks like a %1 program, but this tab is for %2.</source>
        <translation>Cela ressemble à un programme %1, mais cet onglet est pour %2.</translation>
    </message>
    <message>
        <source>Open It in a %1 Tab</source>
        <translation>L’ouvrir dans un onglet %1</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::CodeEditor</name>
    <message>
        <source>Type a %1 program here, or choose one from the Examples menu.</source>
        <translation>Tape un programme %1 ici, ou choisis-en un dans le menu Exemples.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::CompareWindow</name>
    <message>
        <source>Check the programs and the levels, and then press Compare.</source>
        <translation>Coche les programmes et les niveaux, puis appuie sur Comparer.</translation>
    </message>
    <message>
        <source>Compare Strategies</source>
        <translation>Comparer des stratégies</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Comparer</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Comparaison en cours</translation>
    </message>
    <message>
        <source>This is one run of the comparison. Maze &gt; Compare Strategies has the others.</source>
        <translation>Voici une exécution de la comparaison. Les autres sont dans Labyrinthe &gt; Comparer des stratégies.</translation>
    </message>
    <message>
        <source>Canceled after %L1 of the %L2 runs on each level.</source>
        <translation>Annulé après %L1 des %L2 exécutions sur chaque niveau.</translation>
    </message>
    <message>
        <source>&amp;Compare Strategies…</source>
        <translation>&amp;Comparer des stratégies…</translation>
    </message>
    <message>
        <source>Students who are left out: %1</source>
        <translation>Élèves laissés de côté&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ComparisonForm</name>
    <message>
        <source>&amp;Programs:</source>
        <translation>&amp;Programmes&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Add Programs…</source>
        <translation>&amp;Ajouter des programmes…</translation>
    </message>
    <message>
        <source>&amp;Levels:</source>
        <translation>&amp;Niveaux&#xa0;:</translation>
    </message>
    <message>
        <source>Add &amp;Files…</source>
        <translation>&amp;Fichiers…</translation>
    </message>
    <message>
        <source>Add &amp;Generated…</source>
        <translation>Niveau &amp;généré…</translation>
    </message>
    <message>
        <source>Each run has a number of its own, which gives it other random choices and a new generated level.</source>
        <translation>Chaque exécution a son propre numéro, qui lui donne d’autres choix au hasard et un nouveau niveau généré.</translation>
    </message>
    <message>
        <source>&amp;Runs on each level:</source>
        <translation>&amp;Exécutions par niveau&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Moves allowed:</source>
        <translation>Coups per&amp;mis&#xa0;:</translation>
    </message>
    <message>
        <source>Add Programs</source>
        <translation>Ajouter des programmes</translation>
    </message>
    <message>
        <source>Maze programs</source>
        <translation>Programmes Maze</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>Ajouter des niveaux</translation>
    </message>
    <message>
        <source>Maze levels</source>
        <translation>Niveaux Maze</translation>
    </message>
    <message>
        <source>Add a Clas&amp;s</source>
        <translation>Ajouter une cla&amp;sse</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Dossier…</translation>
    </message>
    <message>
        <source>Students&apos; Work</source>
        <translation>Copies des élèves</translation>
    </message>
    <message>
        <source>ZIP File…</source>
        <translation>Fichier ZIP…</translation>
    </message>
    <message>
        <source>ZIP files</source>
        <translation>Fichiers ZIP</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ComparisonView</name>
    <message>
        <source>Program</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolu</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Coups min.</translation>
    </message>
    <message>
        <source>Median moves</source>
        <translation>Coups (médiane)</translation>
    </message>
    <message>
        <source>Most moves</source>
        <translation>Coups max.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Run number</source>
        <translation>N° d’exécution</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Bumps</source>
        <translation>Chocs</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Exécutions</translation>
    </message>
    <message>
        <source>Results &amp;on:</source>
        <translation>&amp;Résultats pour&#xa0;:</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Tous les niveaux</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 sur %L2</translation>
    </message>
    <message>
        <source>Ran out of moves</source>
        <translation>À court de coups</translation>
    </message>
    <message>
        <source>Goes round in circles</source>
        <translation>Tourne en rond</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Erreur&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>How often it found the exit</source>
        <translation>Combien de fois il a trouvé la sortie</translation>
    </message>
    <message>
        <source>Moves it took then (median)</source>
        <translation>Coups qu’il lui a fallu (médiane)</translation>
    </message>
    <message>
        <source>The runs of %1, worst first. Click one to open it in the debugger.</source>
        <translation>Les exécutions de %1, les pires d’abord. Clique sur l’une d’elles pour l’ouvrir dans le débogueur.</translation>
    </message>
    <message>
        <source>Save the Scores…</source>
        <translation>Enregistrer les résultats…</translation>
    </message>
    <message>
        <source>Save the Scores</source>
        <translation>Enregistrer les résultats</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>résultats</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tableaux</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::CompletionList</name>
    <message>
        <source>Words that fit. Tab takes the first.</source>
        <translation>Mots possibles. Tab prend le premier.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ConditionRow</name>
    <message>
        <source>What to measure</source>
        <translation>Que mesurer</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>Rien d’autre</translation>
    </message>
    <message>
        <source>How to compare</source>
        <translation>Comment comparer</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>au moins</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>au plus</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>exactement</translation>
    </message>
    <message>
        <source>the highest</source>
        <translation>le maximum</translation>
    </message>
    <message>
        <source>the lowest</source>
        <translation>le minimum</translation>
    </message>
    <message>
        <source>The number to compare with</source>
        <translation>Le nombre auquel comparer</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::DefeatBar</name>
    <message>
        <source>Search Again</source>
        <translation>Chercher encore</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Trying mazes…</source>
        <translation>Essai de labyrinthes…</translation>
    </message>
    <message>
        <source>Find a Maze That &amp;Beats It</source>
        <translation>Trouver un labyrinthe qui le &amp;bat</translation>
    </message>
    <message>
        <source>You have changed the program since the search for a maze.</source>
        <translation>Tu as modifié le programme depuis la recherche d’un labyrinthe.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::DocumentPage</name>
    <message>
        <source>Program text</source>
        <translation>Texte du programme</translation>
    </message>
    <message>
        <source>Press Esc and then Tab to leave the text.</source>
        <translation>Appuie sur Échap puis sur Tab pour quitter le texte.</translation>
    </message>
    <message>
        <source>A .prg file holds only what a C64 keeps, so comment lines and repeated lines were left out. To keep them, also save the program as a .bas file.</source>
        <translation>Un fichier .prg ne contient que ce qu’un C64 garde&#xa0;: les lignes de commentaire et les lignes en double n’y sont donc pas. Pour les garder, enregistre aussi le programme en .bas.</translation>
    </message>
    <message>
        <source>%1 was changed in another window or program, and this is the new version. Undo brings back what was here.</source>
        <translation>%1 a été modifié dans une autre fenêtre ou un autre programme, et voici la nouvelle version. «&#xa0;Annuler&#xa0;» ramène l’ancienne.</translation>
    </message>
    <message>
        <source>Some characters in %1 cannot be read, because it was not saved as UTF-8. They are shown as �.</source>
        <translation>Certains caractères de %1 sont illisibles, car il n’a pas été enregistré en UTF-8. Ils sont affichés comme �.</translation>
    </message>
    <message>
        <source>That would make the text too long. The limit is %L1 bytes.</source>
        <translation>Le texte deviendrait trop long. La limite est de %L1 octets.</translation>
    </message>
    <message>
        <source>%1 has characters that cannot be read, which are shown as �. If you replace it, they are lost.</source>
        <translation>%1 contient des caractères illisibles, affichés comme �. Si tu le remplaces, ils seront perdus.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::DriveBay</name>
    <message>
        <source>The disk in drive 8 has changes that are not saved on your computer yet.</source>
        <translation>La disquette du lecteur 8 a des changements qui ne sont pas encore enregistrés sur ton ordinateur.</translation>
    </message>
    <message>
        <source>Save or Discard…</source>
        <translation>Enregistrer ou abandonner…</translation>
    </message>
    <message>
        <source>%1-copy</source>
        <translation>%1-copie</translation>
    </message>
    <message>
        <source>%1 was changed in another window or program. The next run gets the new version.</source>
        <translation>%1 a été modifié dans une autre fenêtre ou un autre programme. La prochaine exécution aura la nouvelle version.</translation>
    </message>
    <message>
        <source>Disk images</source>
        <translation>Images de disquette</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::DriveDialog</name>
    <message>
        <source>Program</source>
        <translation>Programme</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Supprimé</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>Disk Drive</source>
        <translation>Lecteur de disquettes</translation>
    </message>
    <message>
        <source>Files on the disk</source>
        <translation>Fichiers de la disquette</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Blocs</translation>
    </message>
    <message>
        <source>Files that are not on the disk</source>
        <translation>Fichiers qui ne sont pas sur la disquette</translation>
    </message>
    <message>
        <source>&amp;Open Program</source>
        <translation>&amp;Ouvrir le programme</translation>
    </message>
    <message>
        <source>Choose Disk &amp;Image…</source>
        <translation>Choisir une &amp;image…</translation>
    </message>
    <message>
        <source>Choose &amp;Folder…</source>
        <translation>Choisir un &amp;dossier…</translation>
    </message>
    <message>
        <source>&amp;New Disk…</source>
        <translation>&amp;Nouvelle disquette…</translation>
    </message>
    <message>
        <source>&amp;Take Disk Out</source>
        <translation>É&amp;jecter</translation>
    </message>
    <message>
        <source>&amp;Save or Discard…</source>
        <translation>&amp;Enregistrer ou abandonner…</translation>
    </message>
    <message>
        <source>Save Disk &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Fermer</translation>
    </message>
    <message>
        <source>Drive 8 is empty. Put in a disk, and BASIC programs can load and save files on it.</source>
        <translation>Le lecteur 8 est vide. Mets-y une disquette, et les programmes BASIC pourront y lire et y enregistrer des fichiers.</translation>
    </message>
    <message>
        <source>Drive 8 holds the folder %1.</source>
        <translation>Le lecteur 8 contient le dossier %1.</translation>
    </message>
    <message>
        <source>Drive 8 holds the disk %1.</source>
        <translation>Le lecteur 8 contient la disquette %1.</translation>
    </message>
    <message>
        <source>Free blocks: %1</source>
        <translation>Blocs libres&#xa0;: %1</translation>
    </message>
    <message>
        <source>The disk is damaged, so some of its files may be missing from this list.</source>
        <translation>La disquette est abîmée&#xa0;: il manque peut-être des fichiers dans cette liste.</translation>
    </message>
    <message>
        <source>Choose a Disk Image</source>
        <translation>Choisir une image de disquette</translation>
    </message>
    <message>
        <source>Disk images</source>
        <translation>Images de disquette</translation>
    </message>
    <message>
        <source>Choose a Folder for Drive 8</source>
        <translation>Choisir un dossier pour le lecteur 8</translation>
    </message>
    <message>
        <source>New Disk</source>
        <translation>Nouvelle disquette</translation>
    </message>
    <message>
        <source>my-disk</source>
        <translation>ma-disquette</translation>
    </message>
    <message>
        <source>&amp;Disk Drive…</source>
        <translation>&amp;Lecteur de disquettes…</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::EditCommands</name>
    <message>
        <source>No problems were found in this file.</source>
        <translation>Aucun problème n’a été trouvé dans ce fichier.</translation>
    </message>
    <message>
        <source>This line has no problem that Tenprint can fix for you.</source>
        <translation>Cette ligne n’a aucun problème que Tenprint sache corriger pour toi.</translation>
    </message>
    <message>
        <source>Help on This &amp;Word</source>
        <translation>&amp;Aide sur ce mot</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Co&amp;uper</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>C&amp;oller</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Tout sélectionner</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>Rec&amp;hercher…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>Rechercher le &amp;suivant</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Rechercher le &amp;précédent</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>R&amp;emplacer…</translation>
    </message>
    <message>
        <source>&amp;Go to the Jump&apos;s Target</source>
        <translation>Aller à la ci&amp;ble du saut</translation>
    </message>
    <message>
        <source>&amp;Where Is This Used?</source>
        <translation>Où est-ce ut&amp;ilisé&#xa0;?</translation>
    </message>
    <message>
        <source>Next Pro&amp;blem</source>
        <translation>Problème sui&amp;vant</translation>
    </message>
    <message>
        <source>Fi&amp;x This Problem</source>
        <translation>Corri&amp;ger ce problème</translation>
    </message>
    <message>
        <source>C&amp;omplete the Word</source>
        <translation>Compléter le &amp;mot</translation>
    </message>
    <message>
        <source>Rena&amp;me Variable…</source>
        <translation>Re&amp;nommer la variable…</translation>
    </message>
    <message>
        <source>Renumber &amp;Lines…</source>
        <translation>Renuméroter les &amp;lignes…</translation>
    </message>
    <message>
        <source>Rewrite in Capital&amp;s</source>
        <translation>Réécrire en ma&amp;juscules</translation>
    </message>
    <message>
        <source>&amp;Indent All Lines</source>
        <translation>In&amp;denter toutes les lignes</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>&amp;Agrandir le texte</translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation>&amp;Réduire le texte</translation>
    </message>
    <message>
        <source>&amp;Normal Text Size</source>
        <translation>Taille &amp;normale du texte</translation>
    </message>
    <message>
        <source>Put the cursor on the number after GOTO, GOSUB or THEN. That line has to exist.</source>
        <translation>Place le curseur sur le numéro qui suit GOTO, GOSUB ou THEN. Cette ligne doit exister.</translation>
    </message>
    <message>
        <source>Put the cursor on the name of a module in a CALL. That file has to exist.</source>
        <translation>Place le curseur sur le nom d’un module dans un CALL. Ce fichier doit exister.</translation>
    </message>
    <message>
        <source>Nothing jumps to line %1.</source>
        <translation>Rien ne saute à la ligne %1.</translation>
    </message>
    <message>
        <source>Put the cursor on a variable.</source>
        <translation>Place le curseur sur une variable.</translation>
    </message>
    <message>
        <source>Put the cursor on the variable that you want to rename.</source>
        <translation>Place le curseur sur la variable que tu veux renommer.</translation>
    </message>
    <message>
        <source>Rename Variable</source>
        <translation>Renommer la variable</translation>
    </message>
    <message>
        <source>New name for %1:</source>
        <translation>Nouveau nom pour %1&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Automatic Line Numbers</source>
        <translation>&amp;Numéros de ligne automatiques</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::EditorTabs</name>
    <message>
        <source>Not saved yet</source>
        <translation>Pas encore enregistré</translation>
    </message>
    <message>
        <source>The module %1 was not saved, because the folder has another file of that name.</source>
        <translation>Le module %1 n’a pas été enregistré, car le dossier contient un autre fichier de ce nom.</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Fichiers ouverts</translation>
    </message>
    <message>
        <source>All that Tenprint opens</source>
        <translation>Tout ce que Tenprint ouvre</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message>
        <source>%1 is empty. You can type a program into it.</source>
        <translation>%1 est vide. Tu peux y taper un programme.</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>sans-titre</translation>
    </message>
    <message>
        <source>Saved in your workbook</source>
        <translation>Enregistré dans ton cahier</translation>
    </message>
    <message>
        <source>%1 programs</source>
        <translation>Programmes %1</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ExportButtons</name>
    <message>
        <source>Save the Table</source>
        <translation>Enregistrer le tableau</translation>
    </message>
    <message>
        <source>For a Spreadsheet (CSV)…</source>
        <translation>Pour un tableur (CSV)…</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tableaux</translation>
    </message>
    <message>
        <source>As a Web Page…</source>
        <translation>En page web…</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Pages web</translation>
    </message>
    <message>
        <source>Save Feedback</source>
        <translation>Enregistrer les commentaires</translation>
    </message>
    <message>
        <source>A Web Page for Each Student…</source>
        <translation>Une page web par élève…</translation>
    </message>
    <message>
        <source>A PDF for Each Student…</source>
        <translation>Un PDF par élève…</translation>
    </message>
    <message>
        <source>Tell What Went Wrong in Hidden Cases</source>
        <translation>Dire ce qui a échoué dans les tests cachés</translation>
    </message>
    <message>
        <source>Save for %1…</source>
        <translation>Enregistrer pour %1…</translation>
    </message>
    <message>
        <source>Save the Grades</source>
        <translation>Enregistrer les notes</translation>
    </message>
    <message>
        <source>%1 grades</source>
        <translation>%1 notes</translation>
    </message>
    <message>
        <source>Where to Make the Folder of Feedback</source>
        <translation>Où créer le dossier des commentaires</translation>
    </message>
    <message>
        <source>%1 feedback</source>
        <translation>%1 commentaires</translation>
    </message>
    <message>
        <source>Each student&apos;s page is in %1.</source>
        <translation>La page de chaque élève est dans %1.</translation>
    </message>
    <message>
        <source>Canceled. %1 has only some of the pages.</source>
        <translation>Annulé. %1 ne contient qu’une partie des pages.</translation>
    </message>
    <message>
        <source>The marks are saved in %1.</source>
        <translation>Les notes sont enregistrées dans %1.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ExtraPanels</name>
    <message>
        <source>More panels</source>
        <translation>Autres panneaux</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::FileCommands</name>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>&amp;Fermer l’onglet</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>E&amp;xemples</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Tenprint opens only files on this computer. Download %1 first.</source>
        <translation>Tenprint n’ouvre que les fichiers de cet ordinateur. Télécharge d’abord %1.</translation>
    </message>
    <message>
        <source>%1 (in %2)</source>
        <translation>%1 (dans %2)</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>Pas encore de fichiers</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>Vider cette liste</translation>
    </message>
    <message>
        <source>New &amp;%1 Program</source>
        <translation>Nouveau programme &amp;%1</translation>
    </message>
    <message>
        <source>Your workbook saves this by itself. Save As makes a file of it too.</source>
        <translation>Ton cahier l’enregistre tout seul. «&#xa0;Enregistrer sous&#xa0;» en fait aussi un fichier.</translation>
    </message>
    <message>
        <source>In %1:</source>
        <translation>En %1&#xa0;:</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Remplacer par</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Respecter la casse</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Tout remplacer</translation>
    </message>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>%n trouvé</numerusform>
            <numerusform>%n trouvés</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::GifDialog</name>
    <message>
        <source>Export GIF</source>
        <translation>Export GIF</translation>
    </message>
    <message>
        <source>Making the preview: %1%</source>
        <translation>Création de l’aperçu&#xa0;: %1 %</translation>
    </message>
    <message>
        <source>GIF animations</source>
        <translation>Animations GIF</translation>
    </message>
    <message>
        <source>File size: %1. Length: %2 s. Pixels: %3 × %4. Frames: %L5.</source>
        <translation>Taille&#xa0;: %1. Durée&#xa0;: %2 s. Pixels&#xa0;: %3 × %4. Images&#xa0;: %L5.</translation>
    </message>
    <message>
        <source>It is cut off before the end. Choose a shorter part of the run, or a faster pace.</source>
        <translation>Il est coupé avant la fin. Choisis une partie plus courte de l’exécution, ou un rythme plus rapide.</translation>
    </message>
    <message>
        <source>It leaves out the beginning of the run.</source>
        <translation>Il ne montre pas le début de l’exécution.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::GifOptionsForm</name>
    <message>
        <source>As it ran</source>
        <translation>Comme à l’écran</translation>
    </message>
    <message>
        <source>Small, for a message</source>
        <translation>Petit, pour un message</translation>
    </message>
    <message>
        <source>Time lapse</source>
        <translation>En accéléré</translation>
    </message>
    <message>
        <source>Slide: step by step</source>
        <translation>Diapo&#xa0;: pas à pas</translation>
    </message>
    <message>
        <source>Slide: move by move</source>
        <translation>Diapo&#xa0;: coup par coup</translation>
    </message>
    <message>
        <source>P&amp;ace:</source>
        <translation>R&amp;ythme&#xa0;:</translation>
    </message>
    <message>
        <source>By the clock</source>
        <translation>Selon l’horloge</translation>
    </message>
    <message>
        <source>A frame for each step</source>
        <translation>Une image par pas</translation>
    </message>
    <message>
        <source>A frame for each move</source>
        <translation>Une image par coup</translation>
    </message>
    <message>
        <source>Sp&amp;eed:</source>
        <translation>&amp;Vitesse&#xa0;:</translation>
    </message>
    <message>
        <source> × the true pace</source>
        <translation> × la vitesse réelle</translation>
    </message>
    <message>
        <source>Frames a secon&amp;d:</source>
        <translation>&amp;Images par seconde&#xa0;:</translation>
    </message>
    <message>
        <source>Pa&amp;use at the end:</source>
        <translation>Pa&amp;use à la fin&#xa0;:</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Cut off after:</source>
        <translation>Couper après&#xa0;:</translation>
    </message>
    <message>
        <source>Play over and &amp;over</source>
        <translation>Jouer en &amp;boucle</translation>
    </message>
    <message>
        <source>Sca&amp;le:</source>
        <translation>Éc&amp;helle&#xa0;:</translation>
    </message>
    <message>
        <source> ×</source>
        <translation> ×</translation>
    </message>
    <message>
        <source>C&amp;rop:</source>
        <translation>Cadra&amp;ge&#xa0;:</translation>
    </message>
    <message>
        <source>Screen and border</source>
        <translation>Écran et bordure</translation>
    </message>
    <message>
        <source>No border</source>
        <translation>Sans bordure</translation>
    </message>
    <message>
        <source>Part of the screen</source>
        <translation>Une partie de l’écran</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>Première colonne</translation>
    </message>
    <message>
        <source>Last column</source>
        <translation>Dernière colonne</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Première rangée</translation>
    </message>
    <message>
        <source>Last row</source>
        <translation>Dernière rangée</translation>
    </message>
    <message>
        <source>Columns:</source>
        <translation>Colonnes&#xa0;:</translation>
    </message>
    <message>
        <source>Rows:</source>
        <translation>Rangées&#xa0;:</translation>
    </message>
    <message>
        <source>The running &amp;code</source>
        <translation>Le &amp;code en cours</translation>
    </message>
    <message>
        <source>The &amp;variables</source>
        <translation>Les v&amp;ariables</translation>
    </message>
    <message>
        <source>The &amp;walker</source>
        <translation>Le &amp;marcheur</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Personnalisé</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Préréglage&#xa0;:</translation>
    </message>
    <message>
        <source>Only the rows in use</source>
        <translation>Lignes utilisées seules</translation>
    </message>
    <message>
        <source>With the screen:</source>
        <translation>Avec l’écran&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;More options</source>
        <translation>Plus d’optio&amp;ns</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::GifPreview</name>
    <message>
        <source>Preview of the GIF</source>
        <translation>Aperçu du GIF</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::GradeModel</name>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (caché)</translation>
    </message>
    <message>
        <source>the starter</source>
        <translation>le départ</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>%1 autres</translation>
    </message>
    <message>
        <source>You changed this. The cases give %1.</source>
        <translation>Tu as modifié cette note. Les tests donnent %1.</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Élève</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>A star marks those that you changed.</source>
        <translation>Une étoile signale ceux que tu as modifiés.</translation>
    </message>
    <message>
        <source>Who has a comment</source>
        <translation>Qui a un commentaire</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Groupe</translation>
    </message>
    <message>
        <source>Students with one letter fail in the same way.</source>
        <translation>Les élèves qui ont la même lettre échouent de la même façon.</translation>
    </message>
    <message>
        <source>Same as</source>
        <translation>Identique à</translation>
    </message>
    <message>
        <source>The same program, but for comments and spaces</source>
        <translation>Le même programme, aux commentaires et espaces près</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Remarque</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::GradeView</name>
    <message>
        <source>Grades</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::GradingDialog</name>
    <message>
        <source>Choose your copy of the assignment, and the work that was handed in.</source>
        <translation>Choisis ta version du devoir, et les copies rendues.</translation>
    </message>
    <message>
        <source>Grade a Class</source>
        <translation>Noter une classe</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Dossier…</translation>
    </message>
    <message>
        <source>Students&apos; Work</source>
        <translation>Copies des élèves</translation>
    </message>
    <message>
        <source>ZIP File…</source>
        <translation>Fichier ZIP…</translation>
    </message>
    <message>
        <source>ZIP files</source>
        <translation>Fichiers ZIP</translation>
    </message>
    <message>
        <source>Grading…</source>
        <translation>Notation en cours…</translation>
    </message>
    <message>
        <source>Your Copy of the Assignment</source>
        <translation>Ta version du devoir</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Devoirs</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Saving the feedback…</source>
        <translation>Enregistrement des commentaires…</translation>
    </message>
    <message>
        <source>Class List</source>
        <translation>Liste de classe</translation>
    </message>
    <message>
        <source>Class lists</source>
        <translation>Listes de classe</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Grade Again</source>
        <translation>Noter à nouveau</translation>
    </message>
    <message>
        <source>Reads the files anew, as for late work. Your marks and comments stay.</source>
        <translation>Relit les fichiers, par exemple pour les copies en retard. Tes notes et commentaires restent.</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Devoir</translation>
    </message>
    <message>
        <source>Students&apos; work</source>
        <translation>Copies des élèves</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>Liste de classe</translation>
    </message>
    <message>
        <source>A download from Moodle, Canvas, Teams or Google Classroom can stay as it is. With a class list, you also see who has handed in nothing.</source>
        <translation>Un téléchargement de Moodle, Canvas, Teams ou Google Classroom peut rester tel quel. Avec une liste de classe, tu vois aussi qui n’a rien rendu.</translation>
    </message>
    <message>
        <source>Other marks are not saved yet.</source>
        <translation>D’autres notes ne sont pas encore enregistrées.</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>facultative</translation>
    </message>
    <message>
        <source>not chosen yet</source>
        <translation>à choisir</translation>
    </message>
    <message>
        <source>Go On with %1 and %2</source>
        <translation>Continuer avec %1 et %2</translation>
    </message>
    <message>
        <source>Grading was canceled.</source>
        <translation>La notation a été annulée.</translation>
    </message>
    <message>
        <source>Handed in: %1 of %2. Average: %3 of %4.</source>
        <translation>Rendus&#xa0;: %1 sur %2. Moyenne&#xa0;: %3 sur %4.</translation>
    </message>
    <message>
        <source>Shaded cases are hidden from the students.</source>
        <translation>Les tests sur fond coloré sont cachés aux élèves.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::HandoutDialog</name>
    <message>
        <source>Picture of the &amp;screen</source>
        <translation>&amp;Image de l’écran</translation>
    </message>
    <message>
        <source>&amp;Keys for the special characters</source>
        <translation>&amp;Touches des caractères spéciaux</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Fiche</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Picture of the screen (run the program first)</source>
        <translation>Image de l’écran (lance d’abord le programme)</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Titre&#xa0;:</translation>
    </message>
    <message>
        <source>Th&amp;eme:</source>
        <translation>Thèm&amp;e&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Im&amp;primer…</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>Enregistrer en P&amp;DF…</translation>
    </message>
    <message>
        <source>Save as &amp;HTML…</source>
        <translation>Enregistrer en &amp;HTML…</translation>
    </message>
    <message>
        <source>Save Handout</source>
        <translation>Enregistrer la fiche</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Pages web</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>Documents PDF</translation>
    </message>
    <message>
        <source>&amp;Print or Save a Handout…</source>
        <translation>&amp;Imprimer ou enregistrer une fiche…</translation>
    </message>
    <message>
        <source>The m&amp;odules that it calls</source>
        <translation>Les &amp;modules qu&apos;il appelle</translation>
    </message>
    <message>
        <source>Pictures in &amp;color</source>
        <translation>Images en &amp;couleur</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>Le programme</translation>
    </message>
    <message>
        <source>A worksheet</source>
        <translation>Une feuille d’exercices</translation>
    </message>
    <message>
        <source>The worksheet&apos;s answer key</source>
        <translation>Le corrigé de la feuille d’exercices</translation>
    </message>
    <message>
        <source>&amp;What:</source>
        <translation>&amp;Quoi&#xa0;:</translation>
    </message>
    <message>
        <source>Trace table:</source>
        <translation>Tableau de suivi&#xa0;:</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Steps:</source>
        <translation>Pas&#xa0;:</translation>
    </message>
    <message>
        <source>No table</source>
        <translation>Aucun tableau</translation>
    </message>
    <message>
        <source>Variables to trace</source>
        <translation>Variables à suivre</translation>
    </message>
    <message>
        <source>All variables, or for example X, Y, DIR</source>
        <translation>Toutes les variables, ou par exemple X, Y, DIR</translation>
    </message>
    <message>
        <source>Run number</source>
        <translation>N° d’exécution</translation>
    </message>
    <message>
        <source>Run number:</source>
        <translation>N° d’exécution&#xa0;:</translation>
    </message>
    <message>
        <source>It decides the random numbers. Give the worksheet and its key the same one.</source>
        <translation>Il décide des nombres aléatoires. Donne le même à la feuille et à son corrigé.</translation>
    </message>
    <message>
        <source>%1 (worksheet)</source>
        <translation>%1 (exercices)</translation>
    </message>
    <message>
        <source>%1 (answer key)</source>
        <translation>%1 (corrigé)</translation>
    </message>
    <message>
        <source>Saved %1 in %2.</source>
        <translation>%1 est enregistré dans %2.</translation>
    </message>
    <message>
        <source>Printed to %1.</source>
        <translation>Impression envoyée à %1.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::HeatMap</name>
    <message>
        <source>&amp;Heat Map of Lines</source>
        <translation>&amp;Carte de chaleur des lignes</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::HintsPage</name>
    <message>
        <source>Hints</source>
        <translation>Indices</translation>
    </message>
    <message>
        <source>Add a Hint</source>
        <translation>Ajouter un indice</translation>
    </message>
    <message>
        <source>Remove the Hint</source>
        <translation>Retirer l’indice</translation>
    </message>
    <message>
        <source>Students get one hint at a time, when they ask. Let only the last one give the answer.</source>
        <translation>Les élèves reçoivent un indice à la fois, quand ils le demandent. Seul le dernier devrait donner la réponse.</translation>
    </message>
    <message>
        <source>There can be at most %1 hints.</source>
        <translation>Il peut y avoir au plus %1 indices.</translation>
    </message>
    <message>
        <source>Hint:</source>
        <translation>Indice&#xa0;:</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::Inspector</name>
    <message>
        <source>Breakpoint with a Con&amp;dition…</source>
        <translation>Point d’arrêt avec con&amp;dition…</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>Décomposer</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>Espions</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pile</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Points d’arrêt</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Courbe</translation>
    </message>
    <message>
        <source>Trace Table</source>
        <translation>Tableau de suivi</translation>
    </message>
    <message>
        <source>Pause When This Is Written</source>
        <translation>Pause quand on écrit ici</translation>
    </message>
    <message>
        <source>Change This Cell…</source>
        <translation>Modifier cette case…</translation>
    </message>
    <message>
        <source>Change Its Value…</source>
        <translation>Modifier sa valeur…</translation>
    </message>
    <message>
        <source>Add to Watches</source>
        <translation>Ajouter aux espions</translation>
    </message>
    <message>
        <source>Plot over Time</source>
        <translation>Tracer sa courbe</translation>
    </message>
    <message>
        <source>Run to This Line</source>
        <translation>Aller jusqu’à cette ligne</translation>
    </message>
    <message>
        <source>Go Back to This Line</source>
        <translation>Revenir à cette ligne</translation>
    </message>
    <message>
        <source>Breakpoint with a Condition…</source>
        <translation>Point d’arrêt avec condition…</translation>
    </message>
    <message>
        <source>Unfold the Next Statement</source>
        <translation>Décomposer l’instruction suivante</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Why %1?</source>
        <translation>Pourquoi %1&#xa0;?</translation>
    </message>
    <message>
        <source>Why the Character Under the Sprite?</source>
        <translation>Pourquoi le caractère sous le sprite&#xa0;?</translation>
    </message>
    <message>
        <source>Why This Move of the Walker?</source>
        <translation>Pourquoi ce coup du marcheur&#xa0;?</translation>
    </message>
    <message>
        <source>Why Did This Line Run, or Why Not?</source>
        <translation>Pourquoi cette ligne a-t-elle tourné, ou non&#xa0;?</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::Keeper</name>
    <message>
        <source>Tenprint cannot keep a safety copy of your unsaved work, so save often. %1</source>
        <translation>Tenprint ne peut pas garder de copie de secours de ton travail&#xa0;: enregistre souvent. %1</translation>
    </message>
    <message>
        <source>Unsaved work in %1 cannot be brought back. %2</source>
        <translation>Impossible de récupérer le travail non enregistré de %1. %2</translation>
    </message>
    <message>
        <source>Delete It</source>
        <translation>Le supprimer</translation>
    </message>
    <message>
        <source>Keep It</source>
        <translation>Le garder</translation>
    </message>
    <message>
        <source>Bring It Back</source>
        <translation>Le récupérer</translation>
    </message>
    <message>
        <source>Throw It Away</source>
        <translation>Le jeter</translation>
    </message>
    <message>
        <source>Tenprint ended before this work was saved: %1</source>
        <translation>Tenprint s’est arrêté avant que ce travail soit enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>This is the only copy of your unsaved work in %1. Throw it away for good?</source>
        <translation>C’est la seule copie de ton travail non enregistré dans %1. La jeter pour de bon&#xa0;?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::LabWindow</name>
    <message>
        <source>10 PRINT &amp;Laboratory…</source>
        <translation>&amp;Laboratoire 10 PRINT…</translation>
    </message>
    <message>
        <source>10 PRINT Laboratory</source>
        <translation>Laboratoire 10 PRINT</translation>
    </message>
    <message>
        <source>This &amp;Maze</source>
        <translation>Ce &amp;labyrinthe</translation>
    </message>
    <message>
        <source>&amp;Generate and Test</source>
        <translation>&amp;Générer et tester</translation>
    </message>
    <message>
        <source>The maze that the search found.</source>
        <translation>Le labyrinthe trouvé par la recherche.</translation>
    </message>
    <message>
        <source>Take from the &amp;Run</source>
        <translation>Prendre de l’e&amp;xécution</translation>
    </message>
    <message>
        <source>&amp;Open Level…</source>
        <translation>&amp;Ouvrir un niveau…</translation>
    </message>
    <message>
        <source>All paths</source>
        <translation>Tous les chemins</translation>
    </message>
    <message>
        <source>The solutions</source>
        <translation>Les solutions</translation>
    </message>
    <message>
        <source>The longest path</source>
        <translation>Le chemin le plus long</translation>
    </message>
    <message>
        <source>The loops</source>
        <translation>Les boucles</translation>
    </message>
    <message>
        <source>S&amp;how:</source>
        <translation>&amp;Montrer&#xa0;:</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Agrandir</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>Send to the &amp;C64&apos;s Screen</source>
        <translation>Envoyer au &amp;C64</translation>
    </message>
    <message>
        <source>Make a &amp;BASIC Program</source>
        <translation>Créer un programme &amp;BASIC</translation>
    </message>
    <message>
        <source>Save as &amp;Level…</source>
        <translation>Enregistrer le &amp;niveau…</translation>
    </message>
    <message>
        <source>maze</source>
        <translation>labyrinthe</translation>
    </message>
    <message>
        <source>Maze levels</source>
        <translation>Niveaux Maze</translation>
    </message>
    <message>
        <source>Save &amp;Picture…</source>
        <translation>Enregistrer l’&amp;image…</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>Images PNG</translation>
    </message>
    <message>
        <source>A random maze.</source>
        <translation>Un labyrinthe au hasard.</translation>
    </message>
    <message>
        <source>Point at a path to light it up.</source>
        <translation>Pointe un chemin pour l’éclairer.</translation>
    </message>
    <message>
        <source>There are no diagonals on the screen. Run a program that draws some, or choose a 10 PRINT level.</source>
        <translation>Il n’y a pas de diagonales à l’écran. Lance un programme qui en dessine, ou choisis un niveau 10 PRINT.</translation>
    </message>
    <message>
        <source>The maze of the run.</source>
        <translation>Le labyrinthe de l’exécution.</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>Ouvrir un niveau</translation>
    </message>
    <message>
        <source>The maze in %1.</source>
        <translation>Le labyrinthe de %1.</translation>
    </message>
    <message>
        <source>Save Maze</source>
        <translation>Enregistrer le labyrinthe</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 est enregistré.</translation>
    </message>
    <message>
        <source>Is there a way across?</source>
        <translation>Peut-on le traverser&#xa0;?</translation>
    </message>
    <message>
        <source>Look for a path from one edge to the opposite edge. Guess first, and then point at paths to try them.</source>
        <translation>Cherche un chemin d’un bord au bord opposé. Devine d’abord, puis pointe des chemins pour les essayer.</translation>
    </message>
    <message>
        <source>Show the &amp;Answer</source>
        <translation>Montrer la ré&amp;ponse</translation>
    </message>
    <message>
        <source>Ra&amp;ndom Maze</source>
        <translation>Au &amp;hasard</translation>
    </message>
    <message>
        <source>Only the walls</source>
        <translation>Seulement les murs</translation>
    </message>
    <message>
        <source>This maze has no loop.</source>
        <translation>Ce labyrinthe n’a aucune boucle.</translation>
    </message>
    <message>
        <source>No path crosses this maze.</source>
        <translation>Aucun chemin ne traverse ce labyrinthe.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::LessonHeader</name>
    <message>
        <source>Previous Lesson</source>
        <translation>Leçon précédente</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Start Over and Earlier Versions</source>
        <translation>Recommencer et anciennes versions</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Rendre…</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Earlier Versions…</source>
        <translation>Anciennes versions…</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>Leçon %1 sur %2</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::LessonPage</name>
    <message>
        <source>The lesson&apos;s text</source>
        <translation>Le texte de la leçon</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Ta mission</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>Indice %1</translation>
    </message>
    <message>
        <source>A harder task</source>
        <translation>Une mission plus difficile</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::LessonPanel</name>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Vérifier</translation>
    </message>
    <message>
        <source>Show Me Where</source>
        <translation>Montre-moi où</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Leçon suivante</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Runs your program and tells you if it does the task (%1)</source>
        <translation>Lance ton programme et te dit s’il remplit la mission (%1)</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Well done! Your program does the task.</source>
        <translation>Bravo&#xa0;! Ton programme remplit la mission.</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>Pas encore.</translation>
    </message>
    <message>
        <source>Saves itself in the workbook of %1.</source>
        <translation>S’enregistre dans le cahier de %1.</translation>
    </message>
    <message>
        <source>A copy of the work of %1.</source>
        <translation>Une copie du travail de %1.</translation>
    </message>
    <message>
        <source>Your program passes the cases that you were given. Your teacher has more, so make sure that it works for anything the task allows.</source>
        <translation>Ton programme réussit les cas que tu as reçus. Ton professeur en a d’autres&#xa0;: assure-toi qu’il marche pour tout ce que le devoir permet.</translation>
    </message>
    <message>
        <source>Harder Task</source>
        <translation>Mission plus difficile</translation>
    </message>
    <message>
        <source>First Task</source>
        <translation>Première mission</translation>
    </message>
    <message>
        <source>First mend the error that is listed below your program.</source>
        <translation>Corrige d’abord l’erreur indiquée sous ton programme.</translation>
    </message>
    <message>
        <source>Excellent! Your program does the harder task.</source>
        <translation>Excellent ! Ton programme remplit la mission plus difficile.</translation>
    </message>
    <message>
        <source>First mend the errors that are listed below your program.</source>
        <translation>Corrige d’abord les erreurs indiquées sous ton programme.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::LessonTabs</name>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>You have started over. What you had is under Earlier Versions.</source>
        <translation>Tu as recommencé. Ce que tu avais est dans «&#xa0;Anciennes versions&#xa0;».</translation>
    </message>
    <message>
        <source>This is the version that you chose. What you had is under Earlier Versions.</source>
        <translation>Voici la version que tu as choisie. Ce que tu avais est dans «&#xa0;Anciennes versions&#xa0;».</translation>
    </message>
    <message>
        <source>You went on with this in another window or on another computer. This is the newest version.</source>
        <translation>Tu as continué dans une autre fenêtre ou sur un autre ordinateur. Voici la version la plus récente.</translation>
    </message>
    <message>
        <source>You changed this program in two places. Both versions are kept.</source>
        <translation>Tu as modifié ce programme à deux endroits. Les deux versions sont gardées.</translation>
    </message>
    <message>
        <source>See Both…</source>
        <translation>Voir les deux…</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::LevelCanvas</name>
    <message>
        <source>Level, at cell [%1, %2]</source>
        <translation>Niveau, à la case [%1, %2]</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::LevelChooser</name>
    <message>
        <source>Perfect maze (no loops)</source>
        <translation>Labyrinthe parfait (sans boucles)</translation>
    </message>
    <message>
        <source>Braided maze (with loops)</source>
        <translation>Labyrinthe tressé (avec boucles)</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>Clés et portes</translation>
    </message>
    <message>
        <source>10 PRINT</source>
        <translation>10 PRINT</translation>
    </message>
    <message>
        <source>Choose the level that the walker runs in</source>
        <translation>Choisis le niveau que parcourt le marcheur</translation>
    </message>
    <message>
        <source>Maze levels</source>
        <translation>Niveaux Maze</translation>
    </message>
    <message>
        <source>&amp;Generated Level of Any Size…</source>
        <translation>Niveau &amp;généré de la taille voulue…</translation>
    </message>
    <message>
        <source>Level from a &amp;File…</source>
        <translation>Niveau d’un &amp;fichier…</translation>
    </message>
    <message>
        <source>Choose a Level</source>
        <translation>Choisir un niveau</translation>
    </message>
    <message>
        <source>&amp;Edit This Level…</source>
        <translation>&amp;Modifier ce niveau…</translation>
    </message>
    <message>
        <source>&amp;Draw a New Level…</source>
        <translation>&amp;Dessiner un nouveau niveau…</translation>
    </message>
    <message>
        <source>Draw a New 10 &amp;PRINT Level…</source>
        <translation>Dessiner un nouveau niveau 10 &amp;PRINT…</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>Niveau&#xa0;: %1</translation>
    </message>
    <message>
        <source>Generated Level</source>
        <translation>Niveau généré</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>&amp;Type&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Largeur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Hauteur&#xa0;:</translation>
    </message>
    <message>
        <source>C&amp;hoose Level</source>
        <translation>Choisir le &amp;niveau</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::LevelDocument</name>
    <message>
        <source>A cell can have only one door.</source>
        <translation>Une case ne peut avoir qu’une porte.</translation>
    </message>
    <message>
        <source>The outer wall must stay whole.</source>
        <translation>Le mur extérieur doit rester entier.</translation>
    </message>
    <message>
        <source>The start needs a cell of its own. Move the start first.</source>
        <translation>Le départ doit être seul sur sa case. Déplace-le d’abord.</translation>
    </message>
    <message>
        <source>The start needs a cell of its own. Erase what is there first.</source>
        <translation>Le départ doit être seul sur sa case. Efface d’abord ce qui s’y trouve.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::LevelEditor</name>
    <message>
        <source>Commands</source>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Use for Runs</source>
        <translation>Utiliser ce niveau</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Enregistrer</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Agrandir</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>Show Route</source>
        <translation>Voir le trajet</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Retourner</translation>
    </message>
    <message>
        <source>Entrance</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Porte</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Sortie</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Gomme</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Outils</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nom&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Largeur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>&amp;Hauteur&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Moves allowed:</source>
        <translation>Coups per&amp;mis&#xa0;:</translation>
    </message>
    <message>
        <source>Click or drag to flip diagonals. The walker must get from the entrance to the dotted edge. Keyboard: arrows move, Space flips, and S or Shift+arrow puts the entrance on the nearest edge.</source>
        <translation>Clique ou fais glisser pour retourner des diagonales. Le marcheur doit aller de l’entrée au bord en pointillé. Clavier&#xa0;: les flèches déplacent, Espace retourne, et S ou Maj+flèche met l’entrée sur le bord le plus proche.</translation>
    </message>
    <message>
        <source>Click or drag on the grid; the right button erases. Keyboard: arrows move, Shift+arrow makes a wall, Ctrl+arrow a door, S the start, E an exit and K a key. The same again takes it away.</source>
        <translation>Clique ou fais glisser sur la grille&#xa0;; le bouton droit efface. Clavier&#xa0;: les flèches déplacent, Maj+flèche met un mur, Ctrl+flèche une porte, S le départ, E une sortie et K une clé. Recommence pour l’enlever.</translation>
    </message>
    <message>
        <source>%1 – Level Editor</source>
        <translation>%1 – Éditeur de niveaux</translation>
    </message>
    <message>
        <source>Looking for a route…</source>
        <translation>Recherche d’un trajet…</translation>
    </message>
    <message>
        <source>✗ Too few moves are allowed. Moves in the shortest route found: %1.</source>
        <translation>✗ Trop peu de coups sont permis. Coups du plus court trajet trouvé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>✓ This level can be solved. Moves in the shortest route: %1.</source>
        <translation>✓ Ce niveau a une solution. Coups du plus court trajet&#xa0;: %1.</translation>
    </message>
    <message>
        <source>✓ This level can be solved. Moves in the shortest route found: %1.</source>
        <translation>✓ Ce niveau a une solution. Coups du plus court trajet trouvé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>There are too many keys to tell whether this level can be solved.</source>
        <translation>Il y a trop de clés pour savoir si ce niveau a une solution.</translation>
    </message>
    <message>
        <source>✗ This level cannot be solved.</source>
        <translation>✗ Ce niveau n’a pas de solution.</translation>
    </message>
    <message>
        <source>✗ This level has no exit yet.</source>
        <translation>✗ Ce niveau n’a pas encore de sortie.</translation>
    </message>
    <message>
        <source>my-level</source>
        <translation>mon-niveau</translation>
    </message>
    <message>
        <source>The level needs an exit. Choose Exit, and click a cell.</source>
        <translation>Il faut une sortie à ce niveau. Choisis Sortie, et clique sur une case.</translation>
    </message>
    <message>
        <source>Maze levels</source>
        <translation>Niveaux Maze</translation>
    </message>
    <message>
        <source>Maze programs now run in this level. Press Run in the main window.</source>
        <translation>Les programmes Maze utilisent maintenant ce niveau. Appuie sur Lancer dans la fenêtre principale.</translation>
    </message>
    <message>
        <source>%1 now holds another kind of level. Close this window and open it again.</source>
        <translation>%1 contient maintenant un autre type de niveau. Ferme cette fenêtre et rouvre-le.</translation>
    </message>
    <message>
        <source>%1 was changed in another window or program, and this is the new version. Undo brings back what was here.</source>
        <translation>%1 a été modifié dans une autre fenêtre ou un autre programme, et voici la nouvelle version. «&#xa0;Annuler&#xa0;» ramène l’ancienne.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ListPage</name>
    <message>
        <source>Move Up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>“%1” has been removed.</source>
        <translation>«&#xa0;%1&#xa0;» a été retiré.</translation>
    </message>
    <message>
        <source>Bring It Back</source>
        <translation>Le récupérer</translation>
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
        <translation>Octets</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>Instruction</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Utilise</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>intégré</translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation>Code machine</translation>
    </message>
    <message>
        <source>◀ Instruction</source>
        <translation>◀ Instruction</translation>
    </message>
    <message>
        <source>Instruction ▶</source>
        <translation>Instruction ▶</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>Point d’arrêt</translation>
    </message>
    <message>
        <source>Set or remove a breakpoint on the selected instruction</source>
        <translation>Mettre ou retirer un point d’arrêt sur l’instruction choisie</translation>
    </message>
    <message>
        <source>No machine code is running. F11 steps into a SYS.</source>
        <translation>Aucun code machine n’est en cours. F11 entre dans un SYS.</translation>
    </message>
    <message>
        <source>A %1   X %2   Y %3   SP %4   Flags %5</source>
        <translation>A %1   X %2   Y %3   SP %4   Drapeaux %5</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::MainWindow</name>
    <message>
        <source>&amp;Switch Between Editor and Screen</source>
        <translation>&amp;Basculer entre l’éditeur et l’écran</translation>
    </message>
    <message>
        <source>&amp;Close the Panel Below the Editor</source>
        <translation>&amp;Fermer le panneau sous l’éditeur</translation>
    </message>
    <message>
        <source>Main P&amp;anels</source>
        <translation>Pa&amp;nneaux principaux</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ManualWindow</name>
    <message>
        <source>Tenprint Manual</source>
        <translation>Manuel de Tenprint</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Rechercher dans le manuel</translation>
    </message>
    <message>
        <source>Pages and search results</source>
        <translation>Pages et résultats de recherche</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Retour</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Aucun résultat.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::Marking</name>
    <message>
        <source>It is left as it is, so new marks need a file of their own.</source>
        <translation>Il reste tel quel, donc les nouvelles notes ont besoin de leur propre fichier.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>Marks and comments</source>
        <translation>Notes et commentaires</translation>
    </message>
    <message>
        <source>The points and comments that you gave with %1 stay with that file.</source>
        <translation>Les points et commentaires que tu as donnés avec %1 restent avec ce fichier.</translation>
    </message>
    <message>
        <source>The points and comments that you gave with %1 were taken over.</source>
        <translation>Les points et commentaires que tu as donnés avec %1 ont été repris.</translation>
    </message>
    <message>
        <source>The points and comments in %1 were taken over.</source>
        <translation>Les points et les commentaires de %1 ont été repris.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::MarkingPanel</name>
    <message>
        <source>Marking</source>
        <translation>Notation</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Fermer le tableau</translation>
    </message>
    <message>
        <source>Back to All Marks</source>
        <translation>Retour à toutes les notes</translation>
    </message>
    <message>
        <source>The program passes every case.</source>
        <translation>Le programme réussit tous les tests.</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Réussi.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::MazeFacts</name>
    <message>
        <source>Paths and loops</source>
        <translation>Chemins et boucles</translation>
    </message>
    <message>
        <source>Paths and loops by length</source>
        <translation>Chemins et boucles par longueur</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::MazeStatus</name>
    <message>
        <source>Show the Loop</source>
        <translation>Voir la boucle</translation>
    </message>
    <message>
        <source>Go Back to Its Start</source>
        <translation>Revenir à son début</translation>
    </message>
    <message>
        <source>↑ MAZE.MOVE in line %1 has restarted the program from the top.</source>
        <translation>↑ MAZE.MOVE, à la ligne %1, a fait repartir le programme du début.</translation>
    </message>
    <message>
        <source>The program is working out move %1.</source>
        <translation>Le programme calcule le coup %1.</translation>
    </message>
    <message>
        <source>The walker will circle forever.</source>
        <translation>Le marcheur va tourner en rond sans fin.</translation>
    </message>
    <message>
        <source>After move %1, the walker and all variables were exactly as after move %2.</source>
        <translation>Après le coup %1, le marcheur et toutes les variables étaient exactement comme après le coup %2.</translation>
    </message>
    <message>
        <source>The walker is caught in a loop.</source>
        <translation>Le marcheur est pris dans une boucle.</translation>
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
        <translation>Hexa</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>Rôle</translation>
    </message>
    <message>
        <source>Bits: %1</source>
        <translation>Bits&#xa0;: %1</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Mémoire</translation>
    </message>
    <message>
        <source>Go back to what last wrote the selected byte</source>
        <translation>Revenir à ce qui a écrit en dernier l’octet choisi</translation>
    </message>
    <message>
        <source>Set or remove a breakpoint on the selected byte</source>
        <translation>Mettre ou retirer un point d’arrêt sur l’octet choisi</translation>
    </message>
    <message>
        <source>Pause When Written</source>
        <translation>Pause à l’écriture</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Pourquoi&#xa0;?</translation>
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
        <translation>Points&#xa0;:</translation>
    </message>
    <message>
        <source>Comment for this student:</source>
        <translation>Commentaire pour cet élève&#xa0;:</translation>
    </message>
    <message>
        <source>Type other points, or empty this to go back to those of the cases.</source>
        <translation>Saisis d’autres points, ou vide le champ pour revenir à ceux des tests.</translation>
    </message>
    <message>
        <source>of %1, instead of %2</source>
        <translation>sur %1, au lieu de %2</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>sur %1</translation>
    </message>
    <message>
        <source>For all %1 in group %2:</source>
        <translation>Pour les %1 du groupe %2&#xa0;:</translation>
    </message>
    <message>
        <source>From an earlier group:</source>
        <translation>D’un groupe précédent&#xa0;:</translation>
    </message>
    <message>
        <source>Keep Them</source>
        <translation>Les garder</translation>
    </message>
    <message>
        <source>Drop Them</source>
        <translation>Les supprimer</translation>
    </message>
    <message>
        <source>Not saved. Type a number from 0 to %1.</source>
        <translation>Non enregistré. Tape un nombre de 0 à %1.</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Points&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your earlier points and comments do not count now</source>
        <translation>Tes points et commentaires précédents ne comptent pas pour l’instant</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::OpenWorkbook</name>
    <message>
        <source>Save a Copy</source>
        <translation>Enregistrer une copie</translation>
    </message>
    <message>
        <source>Open %1 on another computer to go on there. Tenprint keeps that copy up to date whenever it can reach it.</source>
        <translation>Ouvre %1 sur un autre ordinateur pour y continuer. Tenprint tient cette copie à jour dès qu’elle est accessible.</translation>
    </message>
    <message>
        <source>Your work is kept on this computer, but a file of your workbook is not up to date. Tenprint keeps trying.</source>
        <translation>Ton travail est gardé sur cet ordinateur, mais un fichier de ton cahier n’est pas à jour. Tenprint continue d’essayer.</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Enregistrer une copie…</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Workbooks</source>
        <translation>Cahiers</translation>
    </message>
    <message>
        <source>Your lessons and assignments are now both on this computer and in %1. Other programs travel only as files of their own.</source>
        <translation>Tes leçons et tes devoirs sont maintenant sur cet ordinateur et dans %1. Les autres programmes ne voyagent que dans leurs propres fichiers.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::OutputPanel</name>
    <message>
        <source>Output</source>
        <translation>Console</translation>
    </message>
    <message>
        <source>What a Maze program prints appears here.</source>
        <translation>Ce qu’affiche un programme Maze apparaît ici.</translation>
    </message>
    <message>
        <source>(Go back in the run to see earlier lines.)</source>
        <translation>(Recule dans l’exécution pour voir les lignes précédentes.)</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::OverviewModel</name>
    <message>
        <source>hints: %1</source>
        <translation>indices&#xa0;: %1</translation>
    </message>
    <message>
        <source>The workbook has the tick, but no program.</source>
        <translation>Le cahier a la coche, mais aucun programme.</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Réussi</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::OverviewPanel</name>
    <message>
        <source>Level Overview</source>
        <translation>Plan du niveau</translation>
    </message>
    <message>
        <source>The level of a Maze program appears here.</source>
        <translation>Le niveau d’un programme Maze apparaît ici.</translation>
    </message>
    <message>
        <source>Cells visited: %1. Most visits (strongest red): %2.</source>
        <translation>Cases visitées&#xa0;: %1. Maximum de visites (rouge le plus vif)&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The line is the loop. Moves in it: %1.</source>
        <translation>Le trait montre la boucle. Nombre de coups&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Cell [%1, %2]. Visits: %3.</source>
        <translation>Case [%1, %2]. Visites&#xa0;: %3.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::OverviewWindow</name>
    <message>
        <source>Class &amp;Overview…</source>
        <translation>&amp;Suivi de la classe…</translation>
    </message>
    <message>
        <source>Class Overview</source>
        <translation>Suivi de la classe</translation>
    </message>
    <message>
        <source>Choose the folder that holds your class&apos;s workbooks. Their work is checked again.</source>
        <translation>Choisis le dossier des cahiers de ta classe. Les travaux sont vérifiés à nouveau.</translation>
    </message>
    <message>
        <source>Look Again</source>
        <translation>Relire</translation>
    </message>
    <message>
        <source>Workbooks:</source>
        <translation>Cahiers&#xa0;:</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Dossier…</translation>
    </message>
    <message>
        <source>ZIP File…</source>
        <translation>Fichier ZIP…</translation>
    </message>
    <message>
        <source>ZIP files</source>
        <translation>Fichiers ZIP</translation>
    </message>
    <message>
        <source>Open This Work</source>
        <translation>Ouvrir ce travail</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Enregistrer en CSV…</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tableaux</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>Enregistrer en HTML…</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Pages web</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Click a cell to learn more. Double-click it to open that work.</source>
        <translation>Clique sur une case pour en savoir plus. Un double-clic ouvre le travail.</translation>
    </message>
    <message>
        <source>To see the class again, choose Class Overview.</source>
        <translation>Pour revoir la classe, choisis «&#xa0;Suivi de la classe&#xa0;».</translation>
    </message>
    <message>
        <source>✓ passes now     ★ the harder task too     … begun     ? ticked, but no program passes     The number counts the hints.</source>
        <translation>✓ réussie     ★ la mission plus difficile aussi     … commencée     ? cochée, mais aucun programme ne réussit     Le nombre compte les indices.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::PanelArea</name>
    <message>
        <source>Screen</source>
        <translation>Écran</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Marcheur</translation>
    </message>
    <message>
        <source>Color RAM</source>
        <translation>RAM couleur</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Press a C64 Function &amp;Key</source>
        <translation>Appuyer sur une &amp;touche de fonction du C64</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::PanelsPage</name>
    <message>
        <source>Show the usual four</source>
        <translation>Montrer les quatre habituels</translation>
    </message>
    <message>
        <source>Show only these:</source>
        <translation>Ne montrer que ceux-ci&#xa0;:</translation>
    </message>
    <message>
        <source>With fewer panels, there is more room for the program. Students can still open the others from the View menu.</source>
        <translation>Avec moins de panneaux, il y a plus de place pour le programme. Les élèves peuvent ouvrir les autres dans le menu Affichage.</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Écran</translation>
    </message>
    <message>
        <source>Color RAM</source>
        <translation>RAM couleur</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Marcheur</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>Décomposer</translation>
    </message>
    <message>
        <source>Trace Table</source>
        <translation>Tableau de suivi</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>Espions</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pile</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Courbe</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Points d’arrêt</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Console</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::PathView</name>
    <message>
        <source>The maze and its paths</source>
        <translation>Le labyrinthe et ses chemins</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::PauseAnnouncer</name>
    <message>
        <source>Next is line %1: %2</source>
        <translation>Vient ensuite la ligne %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::PetsciiPalette</name>
    <message>
        <source>PETSCII Characters</source>
        <translation>Caractères PETSCII</translation>
    </message>
    <message>
        <source>none</source>
        <translation>aucune</translation>
    </message>
    <message>
        <source>C64 key: %1     CHR$(%2)</source>
        <translation>Touche du C64&#xa0;: %1     CHR$(%2)</translation>
    </message>
    <message>
        <source>C64 key: %1     CHR$(%2)     Screen code: %3</source>
        <translation>Touche du C64&#xa0;: %1     CHR$(%2)     Code écran&#xa0;: %3</translation>
    </message>
    <message>
        <source>Color %1: %2</source>
        <translation>Couleur %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>PETSCII characters. Enter puts one in the program.</source>
        <translation>Caractères PETSCII. Entrée en met un dans le programme.</translation>
    </message>
    <message>
        <source>Point at a character to see its codes. Click to put it in the program.</source>
        <translation>Pointe un caractère pour voir ses codes. Clique pour le mettre dans le programme.</translation>
    </message>
    <message>
        <source>These characters are for BASIC programs.</source>
        <translation>Ces caractères servent aux programmes BASIC.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::PlotPanel</name>
    <message>
        <source>Variable:</source>
        <translation>Variable&#xa0;:</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::PlotView</name>
    <message>
        <source>Plot of the variable over time</source>
        <translation>Courbe de la variable au fil du temps</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 à %2</translation>
    </message>
    <message>
        <source>Choose a variable to see how it changes in the run.</source>
        <translation>Choisis une variable pour voir comment elle change pendant l’exécution.</translation>
    </message>
    <message>
        <source>%1 has not held a number yet.</source>
        <translation>%1 n’a pas encore contenu de nombre.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::PointerHelp</name>
    <message>
        <source>Times this line has run: %L1</source>
        <translation>Passages par cette ligne&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Click to make the run pause at this line.</source>
        <translation>Clique pour faire une pause à cette ligne.</translation>
    </message>
    <message>
        <source>F1 tells you more.</source>
        <translation>F1 t’en dit plus.</translation>
    </message>
    <message>
        <source>This Line</source>
        <translation>Cette ligne</translation>
    </message>
    <message>
        <source>Remove Breakpoint</source>
        <translation>Retirer le point d’arrêt</translation>
    </message>
    <message>
        <source>Add Breakpoint</source>
        <translation>Ajouter un point d’arrêt</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ProblemList</name>
    <message>
        <source>Note</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Avertissement</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Problems in the program</source>
        <translation>Problèmes du programme</translation>
    </message>
    <message>
        <source>Hide notes</source>
        <translation>Cacher les remarques</translation>
    </message>
    <message>
        <source>Show notes (%1)</source>
        <translation>Voir les remarques (%1)</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2&#xa0;: %3</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…et %n autre.</numerusform>
            <numerusform>…et %n autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems are left.</source>
        <translation>Il ne reste aucun problème.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ProgramPage</name>
    <message>
        <source>Take It From the Editor</source>
        <translation>Prendre celui de l’éditeur</translation>
    </message>
    <message>
        <source>No program is open.</source>
        <translation>Aucun programme n’est ouvert.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ProseEditor</name>
    <message>
        <source>Run a program first, so that there is something on the screen.</source>
        <translation>Lance d’abord un programme, pour qu’il y ait quelque chose à l’écran.</translation>
    </message>
    <message>
        <source>What students will see</source>
        <translation>Ce que verront les élèves</translation>
    </message>
    <message>
        <source>Of the Screen as It Is Now</source>
        <translation>De l’écran tel qu’il est</translation>
    </message>
    <message>
        <source>The program&apos;s screen</source>
        <translation>L’écran du programme</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>D’un fichier…</translation>
    </message>
    <message>
        <source>From the Clipboard</source>
        <translation>Du presse-papiers</translation>
    </message>
    <message>
        <source>There is no picture on the clipboard.</source>
        <translation>Il n’y a pas d’image dans le presse-papiers.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Add a Picture</source>
        <translation>Ajouter une image</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>%1 is not a picture that Tenprint can read.</source>
        <translation>%1 n’est pas une image que Tenprint sait lire.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::QuestionCard</name>
    <message>
        <source>Show Me</source>
        <translation>Montre-moi</translation>
    </message>
    <message>
        <source>My Answers</source>
        <translation>Mes réponses</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Prédis</translation>
    </message>
    <message>
        <source>Goes to the step that decides it</source>
        <translation>Va au pas qui en décide</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>This is about the program before you changed it:</source>
        <translation>Il s’agit du programme avant tes modifications&#xa0;:</translation>
    </message>
    <message>
        <source>Go by this picture. The big screen may show another maze.</source>
        <translation>Fie-toi à cette image. Le grand écran peut montrer un autre labyrinthe.</translation>
    </message>
    <message>
        <source>Predict: %1 of %2</source>
        <translation>Prédis&#xa0;: %1 sur %2</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s), one try</source>
        <translation>
            <numerusform>%n point, un seul essai</numerusform>
            <numerusform>%n points, un seul essai</numerusform>
        </translation>
    </message>
    <message>
        <source>Your predictions are kept.</source>
        <translation>Tes prédictions sont enregistrées.</translation>
    </message>
    <message>
        <source>Predicted right: %1 of %2</source>
        <translation>Prédictions justes&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>Juste&#xa0;: %1</translation>
    </message>
    <message>
        <source>You predicted: %1</source>
        <translation>Ta prédiction&#xa0;: %1</translation>
    </message>
    <message>
        <source>The answer is: %1</source>
        <translation>La réponse est&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your teacher will mark this one.</source>
        <translation>C’est ton professeur qui notera celle-ci.</translation>
    </message>
    <message>
        <source>The run has gone to that step, and Unfold works it out. Press Step to see it happen.</source>
        <translation>L’exécution est allée à ce pas, et Décomposer le calcule. Appuie sur Avancer pour le voir se produire.</translation>
    </message>
    <message>
        <source>before</source>
        <translation>avant</translation>
    </message>
    <message>
        <source>This step decides it:</source>
        <translation>C’est ce pas qui décide :</translation>
    </message>
    <message>
        <source>Side 0 is north, 1 is east, 2 is south and 3 is west.</source>
        <translation>Le côté 0 est le nord, 1 l’est, 2 le sud et 3 l’ouest.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::QuestionEditor</name>
    <message>
        <source>Kind of question</source>
        <translation>Type de question</translation>
    </message>
    <message>
        <source>Which line is next?</source>
        <translation>Quelle ligne vient ensuite&#xa0;?</translation>
    </message>
    <message>
        <source>What is the value of…</source>
        <translation>Quelle est la valeur de…</translation>
    </message>
    <message>
        <source>Where does the walker go?</source>
        <translation>Où va le marcheur&#xa0;?</translation>
    </message>
    <message>
        <source>What is printed?</source>
        <translation>Qu’est-ce qui s’affiche&#xa0;?</translation>
    </message>
    <message>
        <source>A choice of my own</source>
        <translation>Ma propre question à choix</translation>
    </message>
    <message>
        <source>A variable or an expression</source>
        <translation>Une variable ou une expression</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>in the whole run</source>
        <translation>sur toute l’exécution</translation>
    </message>
    <message>
        <source>at line</source>
        <translation>à la ligne</translation>
    </message>
    <message>
        <source>at move</source>
        <translation>au déplacement</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Which time:</source>
        <translation>Quelle fois&#xa0;:</translation>
    </message>
    <message>
        <source>Values that students are told, such as %1</source>
        <translation>Valeurs données aux élèves, par exemple %1</translation>
    </message>
    <message>
        <source>Shown after the answer</source>
        <translation>Montrée après la réponse</translation>
    </message>
    <message>
        <source>As in the first case</source>
        <translation>Comme au premier test</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>D’un fichier…</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Run number</source>
        <translation>N° d’exécution</translation>
    </message>
    <message>
        <source>each student&apos;s own</source>
        <translation>celui de chaque élève</translation>
    </message>
    <message>
        <source>Ask:</source>
        <translation>Question&#xa0;:</translation>
    </message>
    <message>
        <source>When:</source>
        <translation>Quand&#xa0;:</translation>
    </message>
    <message>
        <source>Your words:</source>
        <translation>Tes mots&#xa0;:</translation>
    </message>
    <message>
        <source>Given:</source>
        <translation>Données&#xa0;:</translation>
    </message>
    <message>
        <source>Explanation:</source>
        <translation>Explication&#xa0;:</translation>
    </message>
    <message>
        <source>Points:</source>
        <translation>Points&#xa0;:</translation>
    </message>
    <message>
        <source>Run number:</source>
        <translation>N° d’exécution&#xa0;:</translation>
    </message>
    <message>
        <source>Answers to choose from. Mark the right one.</source>
        <translation>Réponses au choix. Coche la bonne.</translation>
    </message>
    <message>
        <source>Answer %1 is right</source>
        <translation>La réponse %1 est la bonne</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>Réponse %1</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>La question</translation>
    </message>
    <message>
        <source>Leave this empty, and Tenprint words the question</source>
        <translation>Laisse vide, et Tenprint formule la question</translation>
    </message>
    <message>
        <source>%1 (not in the starter)</source>
        <translation>%1 (pas dans le programme de départ)</translation>
    </message>
    <message>
        <source>Maze levels</source>
        <translation>Niveaux Maze</translation>
    </message>
    <message>
        <source>Level:</source>
        <translation>Niveau&#xa0;:</translation>
    </message>
    <message>
        <source>Keys to type:</source>
        <translation>Touches à taper&#xa0;:</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::QuestionPicture</name>
    <message>
        <source>The screen at that moment</source>
        <translation>L’écran à ce moment-là</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::QuestionsPage</name>
    <message>
        <source>Answer: %1</source>
        <translation>Réponse&#xa0;: %1</translation>
    </message>
    <message>
        <source>Answer for run number %1: %2</source>
        <translation>Réponse pour le n° d’exécution %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Add a Question</source>
        <translation>Ajouter une question</translation>
    </message>
    <message>
        <source>Remove the Question</source>
        <translation>Retirer la question</translation>
    </message>
    <message>
        <source>Students predict what the starter will do, and then look. Tenprint works out the answer by running it, with each student&apos;s own random numbers.</source>
        <translation>Les élèves prédisent ce que fera le programme de départ, puis regardent. Tenprint trouve la réponse en l’exécutant, avec les nombres aléatoires de chaque élève.</translation>
    </message>
    <message>
        <source>There can be at most %1 questions.</source>
        <translation>Il peut y avoir au plus %1 questions.</translation>
    </message>
    <message>
        <source>What a student is asked</source>
        <translation>Ce qui est demandé à l’élève</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Ligne suivante</translation>
    </message>
    <message>
        <source>Value of %1</source>
        <translation>Valeur de %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacement</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Console</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Choix</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::QuizWindow</name>
    <message>
        <source>&amp;Quiz Me</source>
        <translation>&amp;Interroge-moi</translation>
    </message>
    <message>
        <source>New Questions</source>
        <translation>Nouvelles questions</translation>
    </message>
    <message>
        <source>Thinking of questions…</source>
        <translation>Recherche de questions…</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Quiz</translation>
    </message>
    <message>
        <source>Open the program that you want to be asked about first.</source>
        <translation>Ouvre d’abord le programme sur lequel tu veux des questions.</translation>
    </message>
    <message>
        <source>Quiz: %1</source>
        <translation>Quiz&#xa0;: %1</translation>
    </message>
    <message>
        <source>There is nothing to ask about this program yet. If it waits for something to be typed, run it once: the quiz then types the same.</source>
        <translation>Il n’y a encore rien à demander sur ce programme. S’il attend qu’on tape quelque chose, lance-le une fois&#xa0;: le quiz tapera ensuite la même chose.</translation>
    </message>
    <message>
        <source>There is nothing to ask about this program yet.</source>
        <translation>Il n’y a encore rien à demander sur ce programme.</translation>
    </message>
    <message>
        <source>The program must run first. %1</source>
        <translation>Il faut d’abord que le programme fonctionne. %1</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::RangeChooser</name>
    <message>
        <source>&amp;From:</source>
        <translation>&amp;Début&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>&amp;Fin&#xa0;:</translation>
    </message>
    <message>
        <source>The part of the run to record</source>
        <translation>La partie de l’exécution à enregistrer</translation>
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
        <translation>&amp;Seulement les lignes sélectionnées</translation>
    </message>
    <message>
        <source>Every GOTO, GOSUB and THEN will still lead to the same line.</source>
        <translation>Chaque GOTO, GOSUB et THEN mènera toujours à la même ligne.</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>Renuméroter</translation>
    </message>
    <message>
        <source>&amp;First number:</source>
        <translation>&amp;Premier numéro&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Count in steps of:</source>
        <translation>&amp;Compter par pas de&#xa0;:</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::RomSetting</name>
    <message>
        <source>Tenprint is using its built-in firmware. %1</source>
        <translation>Tenprint utilise son micrologiciel intégré. %1</translation>
    </message>
    <message>
        <source>Choose the Folder with basic, kernal and chargen</source>
        <translation>Choisir le dossier contenant basic, kernal et chargen</translation>
    </message>
    <message>
        <source>The next run uses the built-in firmware.</source>
        <translation>La prochaine exécution utilisera le micrologiciel intégré.</translation>
    </message>
    <message>
        <source>The next run uses your own ROM images.</source>
        <translation>La prochaine exécution utilisera tes propres images ROM.</translation>
    </message>
    <message>
        <source>Use My Own &amp;ROM Images…</source>
        <translation>Utiliser mes propres images &amp;ROM…</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::RunMenu</name>
    <message>
        <source>Set or Remove Breakpoin&amp;t</source>
        <translation>Mettre &amp;ou retirer un point d’arrêt</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>&amp;Lancer</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>Arrê&amp;ter</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Avancer</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>&amp;Reculer</translation>
    </message>
    <message>
        <source>Next &amp;Move</source>
        <translation>&amp;Coup suivant</translation>
    </message>
    <message>
        <source>Step a &amp;Line</source>
        <translation>Avancer d’une li&amp;gne</translation>
    </message>
    <message>
        <source>Step O&amp;ver GOSUB or CALL</source>
        <translation>&amp;Franchir un GOSUB ou un CALL</translation>
    </message>
    <message>
        <source>Step O&amp;ut of GOSUB or CALL</source>
        <translation>&amp;Sortir du GOSUB ou du CALL</translation>
    </message>
    <message>
        <source>&amp;Finish Loop</source>
        <translation>Finir la &amp;boucle</translation>
    </message>
    <message>
        <source>Run to &amp;Cursor</source>
        <translation>Aller &amp;jusqu’au curseur</translation>
    </message>
    <message>
        <source>Previous &amp;Move</source>
        <translation>Coup &amp;précédent</translation>
    </message>
    <message>
        <source>Back a &amp;Line</source>
        <translation>Reculer d’une li&amp;gne</translation>
    </message>
    <message>
        <source>Back O&amp;ver GOSUB or CALL</source>
        <translation>&amp;Franchir un GOSUB ou un CALL en arrière</translation>
    </message>
    <message>
        <source>Back O&amp;ut of GOSUB or CALL</source>
        <translation>&amp;Sortir du GOSUB ou du CALL en arrière</translation>
    </message>
    <message>
        <source>Back to Be&amp;fore the Loop</source>
        <translation>Revenir avant la &amp;boucle</translation>
    </message>
    <message>
        <source>Back to &amp;Cursor</source>
        <translation>Revenir au &amp;curseur</translation>
    </message>
    <message>
        <source>Back to the Last &amp;Breakpoint</source>
        <translation>Revenir au &amp;dernier point d’arrêt</translation>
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
        <translation>N° d’exécution</translation>
    </message>
    <message>
        <source>The same number gives the same random maze. Type one, and press Enter to run it.</source>
        <translation>Le même numéro donne le même labyrinthe au hasard. Tapes-en un, et appuie sur Entrée pour le lancer.</translation>
    </message>
    <message>
        <source>none</source>
        <comment>run number</comment>
        <translation>aucun</translation>
    </message>
    <message>
        <source>Choices for the run number</source>
        <translation>Choix du numéro d’exécution</translation>
    </message>
    <message>
        <source>New Run, Same Again and more</source>
        <translation>Nouvelle exécution, Refaire la même, etc.</translation>
    </message>
    <message>
        <source>&amp;New Run</source>
        <translation>&amp;Nouvelle exécution</translation>
    </message>
    <message>
        <source>Same &amp;Again</source>
        <translation>Refaire la &amp;même</translation>
    </message>
    <message>
        <source>Run as &amp;Just Switched On</source>
        <translation>Lancer comme à l’all&amp;umage</translation>
    </message>
    <message>
        <source>&amp;Keep This Run Number</source>
        <translation>Garder ce numéro d’e&amp;xécution</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::RunStatus</name>
    <message>
        <source>Go On with Changes</source>
        <translation>Continuer ainsi</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>You have changed the program since this run began.</source>
        <translation>Tu as modifié le programme depuis le début de cette exécution.</translation>
    </message>
    <message>
        <source>The run cannot go on like this.</source>
        <translation>L’exécution ne peut pas continuer ainsi.</translation>
    </message>
    <message>
        <source>The program cannot start.</source>
        <translation>Le programme ne peut pas démarrer.</translation>
    </message>
    <message>
        <source>The program has ended. Run starts it again, and Step Back shows how it got here.</source>
        <translation>Le programme est terminé. «&#xa0;Lancer&#xa0;» le redémarre, et «&#xa0;Reculer&#xa0;» montre comment il est arrivé ici.</translation>
    </message>
    <message>
        <source>This is the start of the run.</source>
        <translation>C’est le début de l’exécution.</translation>
    </message>
    <message>
        <source>The run goes on with your changed program.</source>
        <translation>L’exécution continue avec ton programme modifié.</translation>
    </message>
    <message>
        <source>You changed the past, so a new future starts here. The old one is gone.</source>
        <translation>Tu as changé le passé&#xa0;: un nouveau futur commence ici. L’ancien a disparu.</translation>
    </message>
    <message>
        <source>The program is waiting for an answer. Type it on the screen.</source>
        <translation>Le programme attend une réponse. Tape-la sur l’écran.</translation>
    </message>
    <message>
        <source>The program is waiting for a key. Press one, and then Next Move again.</source>
        <translation>Le programme attend une touche. Appuie sur une touche, puis de nouveau sur «&#xa0;Coup suivant&#xa0;».</translation>
    </message>
    <message>
        <source>No walker has moved in ten minutes of the program&apos;s time, so the run is paused.</source>
        <translation>Aucun marcheur n’a bougé en dix minutes du temps du programme, alors l’exécution est en pause.</translation>
    </message>
    <message>
        <source>%1: the breakpoint&apos;s condition has no value. %2</source>
        <translation>%1&#xa0;: la condition du point d’arrêt n’a pas de valeur. %2</translation>
    </message>
    <message>
        <source>%1 has just been set to %2.</source>
        <translation>%1 vient de prendre la valeur %2.</translation>
    </message>
    <message>
        <source>%1: paused at a breakpoint.</source>
        <translation>%1&#xa0;: en pause à un point d’arrêt.</translation>
    </message>
    <message>
        <source>Show Me Where</source>
        <translation>Montre-moi où</translation>
    </message>
    <message>
        <source>The list of problems says what is wrong.</source>
        <translation>La liste des problèmes dit ce qui ne va pas.</translation>
    </message>
    <message>
        <source>%1, in the line that is marked in red</source>
        <translation>%1, à la ligne marquée en rouge</translation>
    </message>
    <message>
        <source>Go to the Screen</source>
        <translation>Aller à l’écran</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::SafetyCopies</name>
    <message>
        <source>The file is from a newer version of Tenprint.</source>
        <translation>Le fichier vient d’une version plus récente de Tenprint.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Le fichier est abîmé.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::SearchForm</name>
    <message>
        <source>Searching</source>
        <translation>Recherche en cours</translation>
    </message>
    <message>
        <source>Mazes tried: %L1</source>
        <translation>Labyrinthes essayés&#xa0;: %L1</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Rangées</translation>
    </message>
    <message>
        <source>Columns and rows:</source>
        <translation>Colonnes et rangées&#xa0;:</translation>
    </message>
    <message>
        <source>%</source>
        <translation> %</translation>
    </message>
    <message>
        <source>Chance of /:</source>
        <translation>Probabilité de /&#xa0;:</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Série</translation>
    </message>
    <message>
        <source>The same number always gives the same mazes. Searching again takes the next number.</source>
        <translation>Le même numéro donne toujours les mêmes labyrinthes. Une nouvelle recherche prend le numéro suivant.</translation>
    </message>
    <message>
        <source>Series:</source>
        <translation>Série&#xa0;:</translation>
    </message>
    <message>
        <source>The most mazes to try</source>
        <translation>Le maximum de labyrinthes à essayer</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Rechercher</translation>
    </message>
    <message>
        <source>Mazes to try:</source>
        <translation>Labyrinthes à essayer&#xa0;:</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Plus d’options</translation>
    </message>
    <message>
        <source>Look for:</source>
        <translation>Chercher&#xa0;:</translation>
    </message>
    <message>
        <source>And also:</source>
        <translation>Et aussi&#xa0;:</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::Sound</name>
    <message>
        <source>Mute</source>
        <translation>Muet</translation>
    </message>
    <message>
        <source>Keep programs silent. Tenprint remembers this.</source>
        <translation>Rend les programmes silencieux. Tenprint s’en souviendra.</translation>
    </message>
    <message>
        <source>Mut&amp;e Sound</source>
        <translation>Coup&amp;er le son</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::SpeedControl</name>
    <message>
        <source>Speed: flat out</source>
        <translation>Vitesse&#xa0;: à fond</translation>
    </message>
    <message>
        <source>Speed: true pace</source>
        <translation>Vitesse&#xa0;: réelle</translation>
    </message>
    <message>
        <source>Speed: %1 × true pace</source>
        <translation>Vitesse&#xa0;: %1 × la réelle</translation>
    </message>
    <message>
        <source>Speed: one statement a second</source>
        <translation>Vitesse&#xa0;: 1 instruction/s</translation>
    </message>
    <message numerus="yes">
        <source>Speed: %n statements a second</source>
        <translation>
            <numerusform>Vitesse&#xa0;: %n instruction/s</numerusform>
            <numerusform>Vitesse&#xa0;: %n instructions/s</numerusform>
        </translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::StackPanel</name>
    <message>
        <source>Stack</source>
        <translation>Pile</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Encore ouvert</translation>
    </message>
    <message>
        <source>No GOSUB, CALL or loop is open.</source>
        <translation>Aucun GOSUB, aucun CALL ni aucune boucle n’est ouvert.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::StudentChooser</name>
    <message>
        <source>Workbook of:</source>
        <translation>Cahier de&#xa0;:</translation>
    </message>
    <message>
        <source>Choose your name</source>
        <translation>Choisis ton nom</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>More about my workbook</source>
        <translation>Plus sur mon cahier</translation>
    </message>
    <message>
        <source>I Am Someone Else…</source>
        <translation>Je suis quelqu’un d’autre…</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::StudentPage</name>
    <message>
        <source>Cases</source>
        <translation>Tests</translation>
    </message>
    <message>
        <source>The program passes every case.</source>
        <translation>Le programme réussit tous les tests.</translation>
    </message>
    <message>
        <source>The program passes this case.</source>
        <translation>Le programme réussit ce test.</translation>
    </message>
    <message>
        <source>Show the Run</source>
        <translation>Voir l’exécution</translation>
    </message>
    <message>
        <source>Open in the Editor</source>
        <translation>Ouvrir dans l’éditeur</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 sur %2</translation>
    </message>
    <message>
        <source>All Files</source>
        <translation>Tous les fichiers</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::Students</name>
    <message>
        <source>&amp;My Workbook</source>
        <translation>Mon ca&amp;hier</translation>
    </message>
    <message>
        <source>&amp;Save a Copy to Take Home…</source>
        <translation>&amp;Enregistrer une copie pour la maison…</translation>
    </message>
    <message>
        <source>&amp;Open a Copy…</source>
        <translation>&amp;Ouvrir une copie…</translation>
    </message>
    <message>
        <source>Open a Copy</source>
        <translation>Ouvrir une copie</translation>
    </message>
    <message>
        <source>Change My &amp;Name…</source>
        <translation>Changer mon &amp;nom…</translation>
    </message>
    <message>
        <source>Show Its &amp;Folder</source>
        <translation>Montrer son &amp;dossier</translation>
    </message>
    <message>
        <source>Workbooks are kept in %1.</source>
        <translation>Les cahiers sont rangés dans %1.</translation>
    </message>
    <message>
        <source>Who Are You?</source>
        <translation>Qui es-tu&#xa0;?</translation>
    </message>
    <message>
        <source>Choose your name, or type it if it is not there:</source>
        <translation>Choisis ton nom, ou tape-le s’il n’y est pas&#xa0;:</translation>
    </message>
    <message>
        <source>You get a workbook of your own. Your first and last name:</source>
        <translation>Tu auras ton propre cahier. Ton prénom et ton nom&#xa0;:</translation>
    </message>
    <message>
        <source>Change My Name</source>
        <translation>Changer mon nom</translation>
    </message>
    <message>
        <source>Your name, as your teacher knows it:</source>
        <translation>Ton nom, tel que ton professeur le connaît&#xa0;:</translation>
    </message>
    <message>
        <source>Whose Workbook?</source>
        <translation>À qui est ce cahier&#xa0;?</translation>
    </message>
    <message>
        <source>Mine Too: Join Them</source>
        <translation>À moi aussi&#xa0;: les réunir</translation>
    </message>
    <message>
        <source>Another Student&apos;s</source>
        <translation>À un autre élève</translation>
    </message>
    <message>
        <source>Only Look</source>
        <translation>Seulement regarder</translation>
    </message>
    <message>
        <source>This workbook has the name %1. Whose is it?</source>
        <translation>Ce cahier porte le nom %1. À qui est-il&#xa0;?</translation>
    </message>
    <message>
        <source>Yours has the name %1. To join the two, first give them the same name.</source>
        <translation>Le tien porte le nom %1. Pour les réunir, donne-leur d’abord le même nom.</translation>
    </message>
    <message>
        <source>Joining two workbooks cannot be undone.</source>
        <translation>La réunion de deux cahiers ne peut pas être annulée.</translation>
    </message>
    <message>
        <source>If it is yours, your work on this computer will be saved in it too.</source>
        <translation>S’il est à toi, ton travail sur cet ordinateur y sera aussi enregistré.</translation>
    </message>
    <message>
        <source>It Is Mine</source>
        <translation>Il est à moi</translation>
    </message>
    <message>
        <source>This is the workbook of %1. Is the work in it yours?</source>
        <translation>C’est le cahier de %1. Le travail qu’il contient est-il le tien&#xa0;?</translation>
    </message>
    <message>
        <source>If you are someone else, %1 keeps it, and you get your own as %2.</source>
        <translation>Si tu es quelqu’un d’autre, %1 le garde, et tu as le tien au nom de %2.</translation>
    </message>
    <message>
        <source>I Am Someone Else</source>
        <translation>Je suis quelqu’un d’autre</translation>
    </message>
    <message>
        <source>It Is Mine: Change the Name</source>
        <translation>C’est le mien&#xa0;: changer le nom</translation>
    </message>
    <message>
        <source>I Am %1</source>
        <translation>Je suis %1</translation>
    </message>
    <message>
        <source>%1 has a workbook already. If that is you, go to it, and %2 keeps this one.</source>
        <translation>%1 a déjà un cahier. Si c’est toi, ouvre-le, et %2 garde celui-ci.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::TakeOverBar</name>
    <message>
        <source>Take It Over</source>
        <translation>Le reprendre</translation>
    </message>
    <message>
        <source>No, Thanks</source>
        <translation>Non, merci</translation>
    </message>
    <message>
        <source>The program in the C64 is no longer the one in the editor.</source>
        <translation>Le programme du C64 n’est plus celui de l’éditeur.</translation>
    </message>
    <message>
        <source>The editor&apos;s text had changed too, so the C64&apos;s program has a tab of its own.</source>
        <translation>Le texte de l’éditeur avait changé aussi, donc le programme du C64 a son propre onglet.</translation>
    </message>
    <message>
        <source>The editor now has the C64&apos;s program. Undo brings the old text back.</source>
        <translation>L’éditeur contient maintenant le programme du C64. «&#xa0;Annuler&#xa0;» ramène l’ancien texte.</translation>
    </message>
    <message>
        <source>%1 from the C64</source>
        <comment>file name</comment>
        <translation>%1 du C64</translation>
    </message>
    <message>
        <source>Earlier, the C64 had a program that the editor does not have.</source>
        <translation>Tout à l’heure, le C64 avait un programme que l’éditeur n’a pas.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::TaskPages</name>
    <message>
        <source>Your own answer, for trying the cases. Students never get it.</source>
        <translation>Ta propre réponse, pour essayer les tests. Les élèves ne la reçoivent jamais.</translation>
    </message>
    <message>
        <source>Give your solution first.</source>
        <translation>Donne d’abord ta solution.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::Timeline</name>
    <message>
        <source>The walker moves</source>
        <translation>Le marcheur se déplace</translation>
    </message>
    <message>
        <source>A key is pressed</source>
        <translation>Une touche est enfoncée</translation>
    </message>
    <message>
        <source>You change something</source>
        <translation>Tu changes quelque chose</translation>
    </message>
    <message>
        <source>A breakpoint</source>
        <translation>Un point d’arrêt</translation>
    </message>
    <message>
        <source>The program ends</source>
        <translation>Le programme se termine</translation>
    </message>
    <message>
        <source>An error</source>
        <translation>Une erreur</translation>
    </message>
    <message>
        <source>Timeline of the run</source>
        <translation>Frise de l’exécution</translation>
    </message>
    <message>
        <source>&amp;Start the Selection at This Step</source>
        <translation>&amp;Commencer la sélection à ce pas</translation>
    </message>
    <message>
        <source>&amp;End the Selection at This Step</source>
        <translation>&amp;Finir la sélection à ce pas</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>Ne &amp;rien sélectionner</translation>
    </message>
    <message>
        <source>Drag to go through the run. Hold Shift to select a part of it for a GIF.</source>
        <translation>Fais glisser pour parcourir l’exécution. Maintiens Maj pour en sélectionner une partie pour un GIF.</translation>
    </message>
    <message>
        <source>Pressed: %1</source>
        <translation>Appui sur&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::TimelineBar</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Pas %1 sur %2</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>Progression de la recherche</translation>
    </message>
    <message>
        <source>Press Run or Step to begin.</source>
        <translation>Appuie sur Lancer ou Avancer.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Pas %1</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::TracePanel</name>
    <message>
        <source>Every step</source>
        <translation>Tous les pas</translation>
    </message>
    <message>
        <source>Variables to trace</source>
        <translation>Variables à suivre</translation>
    </message>
    <message>
        <source>All variables, or for example X, Y, DIR</source>
        <translation>Toutes les variables, ou par exemple X, Y, DIR</translation>
    </message>
    <message>
        <source>Also show the steps that change none of these variables.</source>
        <translation>Montrer aussi les pas qui ne changent aucune de ces variables.</translation>
    </message>
    <message>
        <source>Start Here</source>
        <translation>Partir d’ici</translation>
    </message>
    <message>
        <source>Begin the table at the step where the run is now.</source>
        <translation>Commencer le tableau au pas où en est l’exécution.</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Export CSV…</translation>
    </message>
    <message>
        <source>Trace table</source>
        <translation>Tableau de suivi</translation>
    </message>
    <message>
        <source>The table ends after %1 rows. Start Here shows a later part.</source>
        <translation>Le tableau s’arrête après %1 lignes. «&#xa0;Partir d’ici&#xa0;» montre la suite.</translation>
    </message>
    <message>
        <source>Export the Trace Table</source>
        <translation>Exporter le tableau de suivi</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tableaux</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::UnfoldPanel</name>
    <message>
        <source>The next statement, one operation at a time</source>
        <translation>L’instruction suivante, une opération à la fois</translation>
    </message>
    <message>
        <source>Pause before a statement to see it worked out, one operation at a time.</source>
        <translation>Fais une pause avant une instruction pour voir son calcul, une opération à la fois.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::VariablesView</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>The last step made it.</source>
        <translation>Le dernier pas l’a créée.</translation>
    </message>
    <message>
        <source>Before the last step it was %1</source>
        <translation>Avant le dernier pas, elle valait %1</translation>
    </message>
    <message>
        <source>The last step changed an element.</source>
        <translation>Le dernier pas a changé un élément.</translation>
    </message>
    <message>
        <source>Variables appear here when the program sets them.</source>
        <translation>Les variables apparaissent ici quand le programme leur donne une valeur.</translation>
    </message>
    <message>
        <source>What the walker senses. Each name begins with MAZE.</source>
        <translation>Ce que le marcheur perçoit. Chaque nom commence par MAZE.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::VersionsDialog</name>
    <message>
        <source>Bring This One Back</source>
        <translation>Reprendre celle-ci</translation>
    </message>
    <message>
        <source>Earlier Versions: %1</source>
        <translation>Anciennes versions&#xa0;: %1</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versions</translation>
    </message>
    <message>
        <source>Each time you press Check, your program is kept here. Bringing one back loses nothing.</source>
        <translation>À chaque «&#xa0;Vérifier&#xa0;», ton programme est gardé ici. En reprendre un ne fait rien perdre.</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Non vérifié</translation>
    </message>
    <message>
        <source>Before it was replaced</source>
        <translation>Avant son remplacement</translation>
    </message>
    <message>
        <source>Changed in two places</source>
        <translation>Modifié à deux endroits</translation>
    </message>
    <message>
        <source>Not yet right</source>
        <translation>Pas encore juste</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Réussi</translation>
    </message>
    <message>
        <source>%1 (in the editor)</source>
        <translation>%1 (dans l’éditeur)</translation>
    </message>
    <message>
        <source>Passed the harder task</source>
        <translation>Mission plus difficile réussie</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::WalkerDrawing</name>
    <message>
        <source>Close-up of the walker&apos;s cell</source>
        <translation>Gros plan sur la case du marcheur</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Boussole</translation>
    </message>
    <message>
        <source>The walker&apos;s cell, close up. The dotted arrow shows how it came in, and the solid one where it is heading.</source>
        <translation>La case du marcheur, en gros plan. La flèche en pointillé montre par où il est entré, et la flèche pleine où il va.</translation>
    </message>
    <message>
        <source>The needle points where the walker is heading.</source>
        <translation>L’aiguille montre où va le marcheur.</translation>
    </message>
    <message>
        <source>N E S W</source>
        <extracomment>The compass points north, east, south and west, each as one letter.</extracomment>
        <translation>N E S O</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::WalkerVariablesButton</name>
    <message>
        <source>Choose the variables that hold the walker&apos;s place and direction</source>
        <translation>Choisis les variables qui donnent la position et la direction du marcheur</translation>
    </message>
    <message>
        <source>The Walker&apos;s Variables</source>
        <translation>Les variables du marcheur</translation>
    </message>
    <message>
        <source>The direction is 0 for left, 1 for right, 2 for up and 3 for down. If the program does not use all three variables, the panel follows a character that moves from cell to cell.</source>
        <translation>La direction vaut 0 pour la gauche, 1 pour la droite, 2 pour le haut et 3 pour le bas. Si le programme n’utilise pas les trois variables, le panneau suit un caractère qui se déplace de case en case.</translation>
    </message>
    <message>
        <source>&amp;Column:</source>
        <translation>&amp;Colonne&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Row:</source>
        <translation>&amp;Rangée&#xa0;:</translation>
    </message>
    <message>
        <source>&amp;Direction:</source>
        <translation>&amp;Direction&#xa0;:</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::WalkerView</name>
    <message>
        <source>When the program moves a walker, you can follow it here.</source>
        <translation>Quand le programme déplace un marcheur, tu peux le suivre ici.</translation>
    </message>
    <message>
        <source>At column %1, row %2.</source>
        <translation>En colonne %1, rangée %2.</translation>
    </message>
    <message>
        <source>It came from the south.</source>
        <translation>Il vient du sud.</translation>
    </message>
    <message>
        <source>It came from the west.</source>
        <translation>Il vient de l’ouest.</translation>
    </message>
    <message>
        <source>It came from the north.</source>
        <translation>Il vient du nord.</translation>
    </message>
    <message>
        <source>It came from the east.</source>
        <translation>Il vient de l’est.</translation>
    </message>
    <message>
        <source>Heading north (up).</source>
        <translation>Il va au nord (en haut).</translation>
    </message>
    <message>
        <source>Heading east (right).</source>
        <translation>Il va à l’est (à droite).</translation>
    </message>
    <message>
        <source>Heading south (down).</source>
        <translation>Il va au sud (en bas).</translation>
    </message>
    <message>
        <source>Heading west (left).</source>
        <translation>Il va à l’ouest (à gauche).</translation>
    </message>
    <message>
        <source>Bump! It tried to go %1.</source>
        <translation>Boum&#xa0;! Il a essayé le côté %1.</translation>
    </message>
    <message>
        <source>Locked door: %1.</source>
        <translation>Porte verrouillée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Walls: %1.</source>
        <translation>Murs&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It has a key.</source>
        <translation>Il a une clé.</translation>
    </message>
    <message>
        <source>The variables have moved on, but the screen has not yet.</source>
        <translation>Les variables ont déjà avancé, mais pas encore l’écran.</translation>
    </message>
    <message>
        <source>It is above the wall %1.</source>
        <translation>Il est au-dessus du mur %1.</translation>
    </message>
    <message>
        <source>It is below the wall %1.</source>
        <translation>Il est en dessous du mur %1.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::WatchesPanel</name>
    <message>
        <source>Watches</source>
        <translation>Espions</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Expression</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Expression to watch</source>
        <translation>Expression à espionner</translation>
    </message>
    <message>
        <source>Type an expression, such as X + 1, and press Enter</source>
        <translation>Tape une expression, comme X + 1, et appuie sur Entrée</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Retirer</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::WelcomePage</name>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Exemples</translation>
    </message>
    <message>
        <source>Recent Files</source>
        <translation>Fichiers récents</translation>
    </message>
    <message>
        <source>Learn to program with mazes. Watch every step, and go back whenever you like.</source>
        <translation>Apprends à programmer avec des labyrinthes. Observe chaque pas, et reviens en arrière quand tu veux.</translation>
    </message>
    <message>
        <source>Go On: %1</source>
        <translation>Continuer&#xa0;: %1</translation>
    </message>
    <message>
        <source>Start the First Lesson</source>
        <translation>Commencer la première leçon</translation>
    </message>
    <message>
        <source>The files that you open or save will be listed here.</source>
        <translation>Les fichiers que tu ouvres ou enregistres apparaîtront ici.</translation>
    </message>
    <message>
        <source>New %1 Program</source>
        <translation>Nouveau programme %1</translation>
    </message>
    <message>
        <source>%1 (begun)</source>
        <translation>%1 (commencée)</translation>
    </message>
    <message>
        <source>First choose your name above</source>
        <translation>Choisis d’abord ton nom ci-dessus</translation>
    </message>
    <message>
        <source>No lessons were found in: %1</source>
        <translation>Aucune leçon trouvée dans&#xa0;: %1</translation>
    </message>
    <message>
        <source>Passed: %1 of %2</source>
        <translation>Réussies&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Courses</source>
        <translation>Cours</translation>
    </message>
    <message>
        <source>Add a Folder of Lessons…</source>
        <translation>Ajouter un dossier de leçons…</translation>
    </message>
    <message>
        <source>Put “%1” First</source>
        <translation>Mettre «&#xa0;%1&#xa0;» en premier</translation>
    </message>
    <message>
        <source>Take “%1” Off the List</source>
        <translation>Retirer «&#xa0;%1&#xa0;» de la liste</translation>
    </message>
    <message>
        <source>Hide the Examples</source>
        <translation>Masquer les exemples</translation>
    </message>
    <message>
        <source>Passed the harder task</source>
        <translation>Mission plus difficile réussie</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::WhyPanel</name>
    <message>
        <source>Go to where the run was when you asked.</source>
        <translation>Retourner là où en était l’exécution quand tu as posé la question.</translation>
    </message>
    <message>
        <source>Causes, nearest first</source>
        <translation>Causes, la plus proche d’abord</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Recherche…</translation>
    </message>
    <message>
        <source>Right-click a variable, a line or something on the screen, and choose “Why?”</source>
        <translation>Fais un clic droit sur une variable, une ligne ou quelque chose à l’écran, et choisis «&#xa0;Pourquoi&#xa0;?&#xa0;»</translation>
    </message>
    <message>
        <source>Nothing has run yet.</source>
        <translation>Rien n’a encore été exécuté.</translation>
    </message>
    <message>
        <source>The search was canceled.</source>
        <translation>La recherche a été annulée.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Why %1?</source>
        <translation>Pourquoi %1&#xa0;?</translation>
    </message>
    <message>
        <source>Where I Asked</source>
        <translation>À ma question</translation>
    </message>
    <message>
        <source>This is just before it happened. Press Step to see it.</source>
        <translation>C’est juste avant que cela arrive. Appuie sur «&#xa0;Pas&#xa0;» pour le voir.</translation>
    </message>
</context>
<context>
    <name>tenprint::listing::Text</name>
    <message>
        <source>A name is a letter from A to Z, and then letters and digits.</source>
        <translation>Un nom, c’est une lettre de A à Z, puis des lettres et des chiffres.</translation>
    </message>
    <message>
        <source>The new name must end like the old one, since $ and % say what a variable holds.</source>
        <translation>Le nouveau nom doit finir comme l’ancien, car $ et % disent ce que contient une variable.</translation>
    </message>
    <message>
        <source>%1 has the keyword %2 in it, so it cannot be a name.</source>
        <translation>%1 contient le mot-clé %2, et ne peut donc pas être un nom.</translation>
    </message>
    <message>
        <source>The C64 reads only the first two characters of a name, and it keeps %1 for itself.</source>
        <translation>Le C64 ne lit que les deux premiers caractères d’un nom, et il garde %1 pour lui.</translation>
    </message>
    <message>
        <source>The C64 reads only the first two characters of a name, so it would take %1 for %2, which the program already uses.</source>
        <translation>Le C64 ne lit que les deux premiers caractères d’un nom&#xa0;: il confondrait %1 avec %2, que le programme utilise déjà.</translation>
    </message>
    <message>
        <source>There is no variable here. Put the cursor on the name that you want to change.</source>
        <translation>Il n’y a pas de variable ici. Place le curseur sur le nom que tu veux changer.</translation>
    </message>
    <message>
        <source>%1 belongs to the C64, so it cannot be renamed.</source>
        <translation>%1 appartient au C64, et ne peut donc pas changer de nom.</translation>
    </message>
    <message>
        <source>Line %1 has an error that may hide a use of this name. Put that right first.</source>
        <translation>La ligne %1 a une erreur qui cache peut-être un emploi de ce nom. Corrige-la d’abord.</translation>
    </message>
    <message>
        <source>More messages will show once these are dealt with: %1 in all.</source>
        <translation>D’autres messages apparaîtront quand ceux-ci seront réglés&#xa0;: %1 en tout.</translation>
    </message>
    <message>
        <source>A jump needs a line number in digits, and without one it goes to line 0. To choose a line with a variable, write ON A GOTO 100,200.</source>
        <translation>Un saut demande un numéro de ligne en chiffres, sinon il va à la ligne 0. Pour choisir une ligne avec une variable, écris ON A GOTO 100,200.</translation>
    </message>
    <message>
        <source>The C64 skips this without running it. Put a colon between two statements.</source>
        <translation>Le C64 passe ceci sans l’exécuter. Mets un deux-points entre deux instructions.</translation>
    </message>
    <message>
        <source>There is no GOSUB for this RETURN to go back to.</source>
        <translation>Il n’y a pas de GOSUB où ce RETURN puisse revenir.</translation>
    </message>
    <message>
        <source>There is no DATA for this READ to take.</source>
        <translation>Il n’y a pas de DATA à lire pour ce READ.</translation>
    </message>
    <message>
        <source>There is no FOR for this NEXT.</source>
        <translation>Il n’y a pas de FOR pour ce NEXT.</translation>
    </message>
    <message>
        <source>There is no NEXT for this FOR, so the loop runs only once.</source>
        <translation>Il n’y a pas de NEXT pour ce FOR, donc la boucle ne tourne qu’une fois.</translation>
    </message>
    <message>
        <source>This can never run, because the statement before it leaves the line.</source>
        <translation>Ceci ne sera jamais exécuté, car l’instruction d’avant quitte la ligne.</translation>
    </message>
    <message>
        <source>Line %1 can never run: the program does not go on to it, and nothing that runs jumps to it.</source>
        <translation>La ligne %1 ne sera jamais exécutée&#xa0;: le programme ne continue pas jusqu’à elle, et aucun saut exécuté n’y mène.</translation>
    </message>
    <message>
        <source>The C64 has no %1. PRINT &quot;{clr}&quot;; clears the screen.</source>
        <translation>Le C64 n’a pas de %1. PRINT &quot;{clr}&quot;; efface l’écran.</translation>
    </message>
    <message>
        <source>The C64 has no %1. Put the other case on the next line, and end the IF line with a GOTO that jumps over it.</source>
        <translation>Le C64 n’a pas de %1. Mets l’autre cas sur la ligne suivante, et finis la ligne du IF par un GOTO qui saute par-dessus.</translation>
    </message>
    <message>
        <source>The C64 has no %1. An IF reaches to the end of its line, so put its statements there, with colons between them.</source>
        <translation>Le C64 n’a pas de %1. Un IF va jusqu’au bout de sa ligne&#xa0;: mets-y ses instructions, séparées par des deux-points.</translation>
    </message>
    <message>
        <source>The C64 has no %1. Start the loop with an IF that jumps past it when it is done, and end it with a GOTO back to that IF.</source>
        <translation>Le C64 n’a pas de %1. Commence la boucle par un IF qui en sort quand elle est finie, et termine-la par un GOTO qui revient à ce IF.</translation>
    </message>
    <message>
        <source>The C64 has no %1. End the loop with an IF that jumps back, as in IF A&lt;10 THEN 100, or count with FOR and NEXT.</source>
        <translation>Le C64 n’a pas de %1. Finis la boucle par un IF qui saute en arrière, comme IF A&lt;10 THEN 100, ou compte avec FOR et NEXT.</translation>
    </message>
    <message>
        <source>The C64 has no %1. POKE 214,Y:POKE 211,X:SYS 58732 moves the cursor to row Y and column X, counted from 0.</source>
        <translation>Le C64 n’a pas de %1. POKE 214,Y:POKE 211,X:SYS 58732 place le curseur rangée Y, colonne X, en comptant à partir de 0.</translation>
    </message>
    <message>
        <source>The C64 has no %1. The remainder of A divided by B is A-B*INT(A/B).</source>
        <translation>Le C64 n’a pas de %1. Le reste de la division de A par B est A-B*INT(A/B).</translation>
    </message>
    <message>
        <source>The C64 has no %1. Write (A OR B) AND NOT (A AND B).</source>
        <translation>Le C64 n’a pas de %1. Écris (A OR B) AND NOT (A AND B).</translation>
    </message>
    <message>
        <source>The C64 has no %1. With a color C from 0 to 15, POKE 646,C colors the text, POKE 53281,C the background and POKE 53280,C the border.</source>
        <translation>Le C64 n’a pas de %1. Avec une couleur C de 0 à 15, POKE 646,C colore le texte, POKE 53281,C le fond et POKE 53280,C la bordure.</translation>
    </message>
    <message>
        <source>The C64 has no %1. X=RND(-TI) starts the random numbers from the clock.</source>
        <translation>Le C64 n’a pas de %1. X=RND(-TI) fait partir les nombres au hasard de la valeur de l’horloge.</translation>
    </message>
    <message>
        <source>The C64 has no %1. FOR T=1 TO 1000:NEXT waits about a second.</source>
        <translation>Le C64 n’a pas de %1. FOR T=1 TO 1000:NEXT attend environ une seconde.</translation>
    </message>
    <message>
        <source>The C64 has no %1. Use a third variable: T=A:A=B:B=T.</source>
        <translation>Le C64 n’a pas de %1. Utilise une troisième variable&#xa0;: T=A:A=B:B=T.</translation>
    </message>
    <message>
        <source>The C64 has no %1. GET K$ reads a key, and gives &quot;&quot; if none was pressed.</source>
        <translation>Le C64 n’a pas de %1. GET K$ lit une touche, et donne &quot;&quot; si aucune n’a été enfoncée.</translation>
    </message>
    <message>
        <source>The C64 has no %1. Try each place with a FOR loop, and compare with MID$.</source>
        <translation>Le C64 n’a pas de %1. Essaie chaque position avec une boucle FOR, et compare avec MID$.</translation>
    </message>
    <message>
        <source>The C64 has no %1. Build the text in a FOR loop, or cut it from a longer one with LEFT$.</source>
        <translation>Le C64 n’a pas de %1. Construis le texte dans une boucle FOR, ou découpe-le dans un texte plus long avec LEFT$.</translation>
    </message>
    <message>
        <source>The C64 has no %1. INT(X*100+.5)/100 rounds to two places, and TAB( lines numbers up.</source>
        <translation>Le C64 n’a pas de %1. INT(X*100+.5)/100 arrondit à deux décimales, et TAB( aligne les nombres.</translation>
    </message>
    <message>
        <source>This character could not be read. Type it again, or save the file as UTF-8.</source>
        <translation>Ce caractère est illisible. Retape-le, ou enregistre le fichier en UTF-8.</translation>
    </message>
    <message>
        <source>There is an invisible character here (%1) that the C64 does not have. Delete it.</source>
        <translation>Il y a ici un caractère invisible (%1) que le C64 n’a pas. Efface-le.</translation>
    </message>
    <message>
        <source>The C64 has no “%1”. Write %2 instead.</source>
        <translation>Le C64 n’a pas de «&#xa0;%1&#xa0;». Écris plutôt %2.</translation>
    </message>
    <message>
        <source>The C64 has no “%1” (%2). Use another character.</source>
        <translation>Le C64 n’a pas de «&#xa0;%1&#xa0;» (%2). Utilise un autre caractère.</translation>
    </message>
    <message>
        <source>%1 is no key. Codes go from {0} to {255}, or from {$00} to {$ff}.</source>
        <translation>%1 n’est pas une touche. Les codes vont de {0} à {255}, ou de {$00} à {$ff}.</translation>
    </message>
    <message>
        <source>No key is called %1. Braces hold a key&apos;s name, such as {clr} or {down}.</source>
        <translation>Aucune touche ne s’appelle %1. Les accolades contiennent un nom de touche, comme {clr} ou {down}.</translation>
    </message>
    <message>
        <source>No key is called %1. The nearest name is %2.</source>
        <translation>Aucune touche ne s’appelle %1. Le nom le plus proche est %2.</translation>
    </message>
    <message>
        <source>No key is called %1. Did you mean %2?</source>
        <translation>Aucune touche ne s’appelle %1. Voulais-tu dire %2&#xa0;?</translation>
    </message>
    <message>
        <source>This { has no } after it. Braces hold a key&apos;s name, such as {clr} or {down}.</source>
        <translation>Cette { n’est pas suivie d’une }. Les accolades contiennent un nom de touche, comme {clr} ou {down}.</translation>
    </message>
    <message>
        <source>A key can be repeated 1 to 255 times, not as in %1.</source>
        <translation>Une touche peut être répétée de 1 à 255 fois, pas comme dans %1.</translation>
    </message>
    <message>
        <source>This line is longer than the C64&apos;s whole memory.</source>
        <translation>Cette ligne est plus longue que toute la mémoire du C64.</translation>
    </message>
    <message>
        <source>%1 is a keyword, so it cannot be the name of a variable. Choose another name.</source>
        <translation>%1 est un mot-clé, et ne peut donc pas être le nom d’une variable. Choisis un autre nom.</translation>
    </message>
    <message>
        <source>%1 has the keyword %2 in it. The C64 finds keywords even inside a name, so choose another name.</source>
        <translation>%1 contient le mot-clé %2. Le C64 trouve les mots-clés même à l’intérieur d’un nom&#xa0;: choisis-en un autre.</translation>
    </message>
    <message>
        <source>This line has no number. Give it one, or join it to the line above if it is the rest of that line.</source>
        <translation>Cette ligne n’a pas de numéro. Donne-lui-en un, ou colle-la à la ligne du dessus si elle en est la suite.</translation>
    </message>
    <message>
        <source>This line has no number. Start it with one, such as 10, or with ; if it is a title or a comment.</source>
        <translation>Cette ligne n’a pas de numéro. Commence-la par un numéro, comme 10, ou par&#xa0;; si c’est un titre ou un commentaire.</translation>
    </message>
    <message>
        <source>Make it a comment</source>
        <translation>En faire un commentaire</translation>
    </message>
    <message>
        <source>Line numbers go up to 63999.</source>
        <translation>Les numéros de ligne vont jusqu’à 63999.</translation>
    </message>
    <message numerus="yes">
        <source>This line takes %n bytes, and a C64 allows 255. Split it into shorter lines.</source>
        <translation>
            <numerusform>Cette ligne occupe %n octet, et un C64 en permet 255. Coupe-la en lignes plus courtes.</numerusform>
            <numerusform>Cette ligne occupe %n octets, et un C64 en permet 255. Coupe-la en lignes plus courtes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This line has %n characters. It runs, but on a real C64 you can type only 80 in a line.</source>
        <translation>
            <numerusform>Cette ligne a %n caractère. Elle marche, mais sur un vrai C64 on ne peut en taper que 80 par ligne.</numerusform>
            <numerusform>Cette ligne a %n caractères. Elle marche, mais sur un vrai C64 on ne peut en taper que 80 par ligne.</numerusform>
        </translation>
    </message>
    <message>
        <source>The C64 does not have this, so its own copy of the remark has a ? here.</source>
        <translation>Le C64 n’a pas ce caractère&#xa0;: dans sa copie du commentaire, il met un&#xa0;? à la place.</translation>
    </message>
    <message>
        <source>Code 0 marks the end of a line, so it cannot stand inside one. Use CHR$(0).</source>
        <translation>Le code 0 marque la fin d’une ligne, et ne peut donc pas être à l’intérieur. Utilise CHR$(0).</translation>
    </message>
    <message>
        <source>The C64 leaves out %1 here. Graphics and special keys belong between quotes.</source>
        <translation>Le C64 ignore %1 ici. Les symboles graphiques et les touches spéciales vont entre guillemets.</translation>
    </message>
    <message>
        <source>This listing is in small letters, so a capital between quotes is a shifted key. “%1” will show graphics in place of its capitals.</source>
        <translation>Ce listing est en minuscules, donc une majuscule entre guillemets est une touche avec SHIFT. «&#xa0;%1&#xa0;» montrera des symboles graphiques à la place de ses majuscules.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n errors in all.</source>
        <translation>
            <numerusform>Il y a %n erreur en tout.</numerusform>
            <numerusform>Il y a %n erreurs en tout.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is empty: it has no program lines. A line starts with a number, as in 10 PRINT &quot;HELLO&quot;.</source>
        <translation>%1 est vide&#xa0;: il n’a aucune ligne de programme. Une ligne commence par un numéro, comme 10 PRINT &quot;SALUT&quot;.</translation>
    </message>
    <message>
        <source>%1 is the C64&apos;s own report on files, and cannot be set. Choose another name.</source>
        <translation>%1 sert au C64 à donner l’état des fichiers, et ne peut pas être modifié. Choisis un autre nom.</translation>
    </message>
    <message>
        <source>%1 is the C64&apos;s clock, and cannot be set. Choose another name, or reset the clock with TI$=&quot;000000&quot;.</source>
        <translation>%1 est l’horloge du C64, et ne peut pas être modifié. Choisis un autre nom, ou remets l’horloge à zéro avec TI$=&quot;000000&quot;.</translation>
    </message>
    <message>
        <source>The C64 reads only the first two characters of a name, so %1 is really %2, its own report on files. Choose another name.</source>
        <translation>Le C64 ne lit que les deux premiers caractères d’un nom&#xa0;: %1 est donc en fait %2, qui donne l’état des fichiers. Choisis un autre nom.</translation>
    </message>
    <message>
        <source>The C64 reads only the first two characters of a name, so %1 is really %2, its clock. Choose another name.</source>
        <translation>Le C64 ne lit que les deux premiers caractères d’un nom&#xa0;: %1 est donc en fait %2, son horloge. Choisis un autre nom.</translation>
    </message>
    <message>
        <source>The C64 reads only the first two characters of a name, so %1 is the same as %2 in line %3.</source>
        <translation>Le C64 ne lit que les deux premiers caractères d’un nom&#xa0;: %1 est donc la même variable que %2, à la ligne %3.</translation>
    </message>
    <message>
        <source>There is no DEF FN %1 that says what this function does.</source>
        <translation>Il n’y a pas de DEF FN %1 pour dire ce que fait cette fonction.</translation>
    </message>
    <message>
        <source>There is no FOR %1 for this NEXT.</source>
        <translation>Il n’y a pas de FOR %1 pour ce NEXT.</translation>
    </message>
    <message>
        <source>%1 is never given a value, so it is always empty.</source>
        <translation>%1 ne reçoit jamais de valeur, et reste donc toujours vide.</translation>
    </message>
    <message>
        <source>%1 is never given a value, so it is always 0.</source>
        <translation>%1 ne reçoit jamais de valeur, et vaut donc toujours 0.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Voulais-tu dire %1&#xa0;?</translation>
    </message>
    <message>
        <source>With a space before its bracket, the C64 takes %1 for an array.</source>
        <translation>Avec un espace avant sa parenthèse, le C64 prend %1 pour un tableau.</translation>
    </message>
    <message>
        <source>Rename to %1</source>
        <translation>Renommer en %1</translation>
    </message>
    <message>
        <source>The C64&apos;s memory is full at this line. A program can have 38,911 bytes.</source>
        <translation>La mémoire du C64 est pleine à cette ligne. Un programme peut faire 38 911 octets.</translation>
    </message>
    <message>
        <source>This line held part of a .prg file, but it has been changed and cannot be read.</source>
        <translation>Cette ligne contenait une partie d’un fichier .prg, mais elle a été modifiée et n’est plus lisible.</translation>
    </message>
    <message>
        <source>This line needs a newer version of Tenprint.</source>
        <translation>Cette ligne demande une version plus récente de Tenprint.</translation>
    </message>
    <message>
        <source>A number by itself deletes that line, so line %1 (row %2 of the text) is left out.</source>
        <translation>Un numéro tout seul efface sa ligne&#xa0;: la ligne %1 (rangée %2 du texte) est donc ignorée.</translation>
    </message>
    <message>
        <source>There is already a line %1 (row %2 of the text), and this one replaces it. To keep both, give one of them another number.</source>
        <translation>Il y a déjà une ligne %1 (rangée %2 du texte), et celle-ci la remplace. Pour garder les deux, change le numéro de l’une d’elles.</translation>
    </message>
    <message>
        <source>Line %1 stands after line %2 here, but it runs before it: the C64 goes by the numbers.</source>
        <translation>La ligne %1 est placée après la ligne %2, mais elle s’exécute avant&#xa0;: le C64 suit les numéros.</translation>
    </message>
    <message>
        <source>Sort the lines</source>
        <translation>Trier les lignes</translation>
    </message>
    <message>
        <source>These bytes do not fit in the C64&apos;s memory.</source>
        <translation>Ces octets ne tiennent pas dans la mémoire du C64.</translation>
    </message>
    <message>
        <source>These bytes were at address %1, and are now at %2, because what stands before them has changed its length. Machine code may not work there.</source>
        <translation>Ces octets étaient à l’adresse %1 et sont maintenant en %2, car ce qui les précède a changé de longueur. Du code machine risque de ne pas y marcher.</translation>
    </message>
    <message>
        <source>This text is far too long for a C64 program.</source>
        <translation>Ce texte est bien trop long pour un programme de C64.</translation>
    </message>
    <message>
        <source>This is not a text file. If it is a tokenized C64 program, its name must end in .prg. If it is a listing, save it as plain text in UTF-8.</source>
        <translation>Ce n’est pas un fichier texte. Si c’est un programme au format du C64, son nom doit finir par .prg. Si c’est un listing, enregistre-le en texte brut UTF-8.</translation>
    </message>
    <message>
        <source>Insert %1</source>
        <translation>Insérer %1</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>Remplacer par %1</translation>
    </message>
    <message>
        <source>%1 is empty: it holds no program.</source>
        <translation>%1 est vide&#xa0;: il ne contient aucun programme.</translation>
    </message>
    <message>
        <source>%1 is too large for the memory of a C64.</source>
        <translation>%1 est trop gros pour la mémoire d’un C64.</translation>
    </message>
    <message>
        <source>%1 is damaged: it ends in the middle of a line.</source>
        <translation>%1 est abîmé&#xa0;: il s’arrête au milieu d’une ligne.</translation>
    </message>
    <message>
        <source>%1 is too large: a BASIC program can have 38,911 bytes.</source>
        <translation>%1 est trop gros&#xa0;: un programme BASIC peut faire 38 911 octets.</translation>
    </message>
    <message>
        <source>Line numbers start at 0 or more, and go up in steps of 1 or more.</source>
        <translation>Les numéros de ligne commencent à 0 ou plus, et montent par pas de 1 ou plus.</translation>
    </message>
    <message>
        <source>There are two lines with the number %1. Change or delete one of them first.</source>
        <translation>Deux lignes ont le numéro %1. Modifie ou efface d’abord l’une d’elles.</translation>
    </message>
    <message>
        <source>The numbers would pass 63999. Start lower, or take smaller steps.</source>
        <translation>Les numéros dépasseraient 63999. Commence plus bas, ou prends un pas plus petit.</translation>
    </message>
    <message>
        <source>The new numbers would change the order of the lines at line %1. Choose another start, or take smaller steps.</source>
        <translation>Les nouveaux numéros changeraient l’ordre des lignes à la ligne %1. Choisis un autre début, ou prends un pas plus petit.</translation>
    </message>
    <message>
        <source>Line %1 has an error that hides where it jumps to. Put that right first.</source>
        <translation>La ligne %1 a une erreur qui cache où elle saute. Corrige-la d’abord.</translation>
    </message>
    <message>
        <source>Line %1 jumps to line %2, which does not exist, but would after renumbering. Put that jump right first.</source>
        <translation>La ligne %1 saute à la ligne %2, qui n’existe pas, mais existerait après la renumérotation. Corrige d’abord ce saut.</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>Renuméroter</translation>
    </message>
    <message>
        <source>A statement cannot start like this. Start with a keyword such as PRINT, or with a variable and =.</source>
        <translation>Une instruction ne peut pas commencer ainsi. Commence par un mot-clé comme PRINT, ou par une variable et =.</translation>
    </message>
    <message>
        <source>The statement is over before this. Put a colon between two statements.</source>
        <translation>L’instruction est déjà finie avant ceci. Mets un deux-points entre deux instructions.</translation>
    </message>
    <message>
        <source>A value is missing here: a number, a variable, or text in quotes.</source>
        <translation>Il manque une valeur ici&#xa0;: un nombre, une variable, ou du texte entre guillemets.</translation>
    </message>
    <message>
        <source>The name of a variable is missing here. A name starts with a letter.</source>
        <translation>Il manque le nom d’une variable ici. Un nom commence par une lettre.</translation>
    </message>
    <message>
        <source>FOR and DEF FN need a plain number variable here, without % and without brackets.</source>
        <translation>FOR et DEF FN demandent ici une variable numérique simple, sans % ni parenthèses.</translation>
    </message>
    <message>
        <source>An = is missing here.</source>
        <translation>Il manque un = ici.</translation>
    </message>
    <message>
        <source>A ( is missing here.</source>
        <translation>Il manque une ( ici.</translation>
    </message>
    <message>
        <source>A ) is missing here. Every ( needs its ).</source>
        <translation>Il manque une ) ici. Chaque ( a besoin de sa ).</translation>
    </message>
    <message>
        <source>A comma and another value are missing here.</source>
        <translation>Il manque une virgule et une autre valeur ici.</translation>
    </message>
    <message>
        <source>INPUT needs a semicolon between its question and its variable.</source>
        <translation>INPUT demande un point-virgule entre sa question et sa variable.</translation>
    </message>
    <message>
        <source>THEN is missing here, as in IF A=1 THEN PRINT A.</source>
        <translation>Il manque THEN ici, comme dans IF A=1 THEN PRINT A.</translation>
    </message>
    <message>
        <source>TO is missing here, as in FOR I=1 TO 10 or GO TO 100.</source>
        <translation>Il manque TO ici, comme dans FOR I=1 TO 10 ou GO TO 100.</translation>
    </message>
    <message>
        <source>ON needs GOTO or GOSUB here, as in ON A GOTO 100,200.</source>
        <translation>ON demande GOTO ou GOSUB ici, comme dans ON A GOTO 100,200.</translation>
    </message>
    <message>
        <source>FN is missing here, as in DEF FN D(X)=X*2.</source>
        <translation>Il manque FN ici, comme dans DEF FN D(X)=X*2.</translation>
    </message>
    <message>
        <source>A line number is missing here.</source>
        <translation>Il manque un numéro de ligne ici.</translation>
    </message>
    <message>
        <source>The C64 compares with =, &lt;, &gt;, &lt;=, &gt;= and &lt;&gt;. No sign is doubled.</source>
        <translation>Le C64 compare avec =, &lt;, &gt;, &lt;=, &gt;= et &lt;&gt;. Aucun signe n’est doublé.</translation>
    </message>
    <message>
        <source>This is text, but a number is needed here. A variable for text ends in $, and VAL turns text into a number.</source>
        <translation>C’est du texte, mais il faut un nombre ici. Une variable de texte finit par $, et VAL change un texte en nombre.</translation>
    </message>
    <message>
        <source>This is a number, but text is needed here. Text goes between quotes, and STR$ turns a number into text.</source>
        <translation>C’est un nombre, mais il faut du texte ici. Le texte va entre guillemets, et STR$ change un nombre en texte.</translation>
    </message>
    <message>
        <source>There are more brackets inside each other here than the C64 has room for.</source>
        <translation>Il y a ici trop de parenthèses les unes dans les autres pour le C64.</translation>
    </message>
    <message>
        <source>This number is too large. The C64&apos;s numbers end at 1.70141183E+38.</source>
        <translation>Ce nombre est trop grand. Les nombres du C64 s’arrêtent à 1.70141183E+38.</translation>
    </message>
    <message>
        <source>Text and numbers are mixed up here.</source>
        <translation>Du texte et des nombres sont mélangés ici.</translation>
    </message>
    <message>
        <source>The C64 does not understand this, and would stop with ?SYNTAX ERROR.</source>
        <translation>Le C64 ne comprend pas ceci, et s’arrêterait avec ?SYNTAX ERROR.</translation>
    </message>
    <message>
        <source>The C64 has no %1 here. It writes %2.</source>
        <translation>Le C64 n’a pas de %1 ici. Il écrit %2.</translation>
    </message>
    <message>
        <source>Text goes between double quotes, as in &quot;HELLO&quot;.</source>
        <translation>Le texte va entre guillemets doubles, comme dans &quot;SALUT&quot;.</translation>
    </message>
    <message>
        <source>On the C64, a remark starts with REM, not with an apostrophe.</source>
        <translation>Sur le C64, un commentaire commence par REM, pas par une apostrophe.</translation>
    </message>
    <message>
        <source>The C64 does not know %1. Did you mean %2?</source>
        <translation>Le C64 ne connaît pas %1. Voulais-tu dire %2&#xa0;?</translation>
    </message>
    <message>
        <source>The C64 has no command %1. If it is a variable, an = must follow it.</source>
        <translation>Le C64 n’a pas de commande %1. Si c’est une variable, il faut un = après.</translation>
    </message>
    <message>
        <source>This ) has no ( before it.</source>
        <translation>Cette ) n’a pas de ( avant elle.</translation>
    </message>
    <message>
        <source>This quote is never closed, so the text runs to the end of the line.</source>
        <translation>Ce guillemet n’est jamais fermé, donc le texte va jusqu’au bout de la ligne.</translation>
    </message>
    <message>
        <source>This is the letter O. A number needs the digit 0.</source>
        <translation>C&apos;est la lettre O. Un nombre a besoin du chiffre 0.</translation>
    </message>
    <message>
        <source>There is already a label %1. Give this one another name.</source>
        <translation>Il y a déjà une étiquette %1. Donne un autre nom à celle-ci.</translation>
    </message>
    <message>
        <source>There is no label %1 to go to.</source>
        <translation>Il n’y a pas d’étiquette %1 où aller.</translation>
    </message>
    <message>
        <source>Write the keys in braces</source>
        <translation>Écrire les touches entre accolades</translation>
    </message>
    <message>
        <source>The magazines Ahoy! and COMPUTE! name keys in square brackets. Here %1 is taken as it stands. For the key, write %2.</source>
        <translation>Les magazines Ahoy! et COMPUTE! nomment les touches entre crochets. Ici, %1 est pris tel quel. Pour la touche, écris %2.</translation>
    </message>
    <message>
        <source>This listing names keys in square brackets, as Ahoy! does. This bracket holds no key&apos;s name, so it is taken as it stands.</source>
        <translation>Ce listing nomme les touches entre crochets, comme Ahoy!. Ce crochet ne contient pas de nom de touche, donc il est pris tel quel.</translation>
    </message>
    <message>
        <source>This is taken for {return}. In the magazine Ahoy! it means {right}.</source>
        <translation>Ceci est pris pour {return}. Dans le magazine Ahoy!, cela veut dire {right}.</translation>
    </message>
    <message>
        <source>“%1” is taken for plain letters. If this listing comes from CBM prg Studio, the capitals in its strings are shifted keys, which show graphics.</source>
        <translation>«&#xa0;%1&#xa0;» est pris pour des lettres ordinaires. Si ce listing vient de CBM prg Studio, les majuscules de ses textes sont des touches avec SHIFT, qui montrent des symboles graphiques.</translation>
    </message>
    <message>
        <source>Read it as CBM prg Studio does</source>
        <translation>Le lire comme CBM prg Studio</translation>
    </message>
    <message>
        <source>This listing has C64 Studio&apos;s characters for keys. They work, but only its own font can show them.</source>
        <translation>Ce listing contient les caractères de C64 Studio pour les touches. Ils fonctionnent, mais seule sa propre police peut les montrer.</translation>
    </message>
    <message>
        <source>The program never gets here. If it did: %1</source>
        <translation>Le programme n’arrive jamais ici. S’il y arrivait&#xa0;: %1</translation>
    </message>
    <message>
        <source>This matters only if the machine code returns: %1</source>
        <translation>Ceci ne compte que si le code machine revient&#xa0;: %1</translation>
    </message>
    <message>
        <source>These lines have no numbers. They run from top to bottom here, but on a C64 each line starts with a number, such as 10.</source>
        <translation>Ces lignes n’ont pas de numéro. Ici, elles s’exécutent de haut en bas, mais sur un C64 chaque ligne commence par un numéro, comme 10.</translation>
    </message>
    <message>
        <source>This line has no number, so it is left out. It seems to be copied from a C64&apos;s screen.</source>
        <translation>Cette ligne n’a pas de numéro, donc elle est laissée de côté. Elle semble copiée de l’écran d’un C64.</translation>
    </message>
    <message>
        <source>This listing is written for CBM prg Studio, so a capital between quotes is a shifted key. “%1” will show graphics in place of its capitals.</source>
        <translation>Ce listing est écrit pour CBM prg Studio, donc une majuscule entre guillemets est une touche avec SHIFT. «&#xa0;%1&#xa0;» montrera des symboles graphiques à la place de ses majuscules.</translation>
    </message>
    <message>
        <source>%1 is not a BASIC program, but machine code or data for the addresses %2 to %3. To load and start it, open it in Tenprint or convert it to a .bas file, and add a line such as 10 SYS %2.</source>
        <translation>%1 n’est pas un programme BASIC, mais du code machine ou des données pour les adresses %2 à %3. Pour le charger et le lancer, ouvre-le dans Tenprint ou convertis-le en fichier .bas, et ajoute une ligne comme 10 SYS %2.</translation>
    </message>
    <message>
        <source>A .prg file loads in one piece, but this program has BASIC lines or bytes apart from those at address %1. Save it as a .bas file.</source>
        <translation>Un fichier .prg se charge d’un seul bloc, mais ce programme a des lignes BASIC ou des octets séparés de ceux de l’adresse %1. Enregistre-le comme fichier .bas.</translation>
    </message>
    <message>
        <source>The lines above have reached the number %1, so this one needs a higher number.</source>
        <translation>Les lignes du dessus ont atteint le numéro %1, donc celle-ci a besoin d’un numéro plus grand.</translation>
    </message>
    <message>
        <source>These bytes belong at address %1, where the BASIC lines are.</source>
        <translation>Ces octets vont à l’adresse %1, là où sont les lignes BASIC.</translation>
    </message>
    <message>
        <source>This is machine code or data for the addresses %1 to %2, with no BASIC line to start it. A run loads it. Machine code usually starts with SYS %1.</source>
        <translation>C’est du code machine ou des données pour les adresses %1 à %2, sans ligne BASIC pour le lancer. Une exécution le charge. Le code machine se lance en général avec SYS %1.</translation>
    </message>
    <message>
        <source>%1 is not a BASIC program as a C64 saves it, but text. If it is a listing, give it a name that ends in .bas.</source>
        <translation>%1 n’est pas un programme BASIC tel qu’un C64 l’enregistre, mais du texte. Si c’est un listing, donne-lui un nom qui finit par .bas.</translation>
    </message>
    <message>
        <source>%1 is not a BASIC program. It may be machine code or data for address %2.</source>
        <translation>%1 n’est pas un programme BASIC. C’est peut-être du code machine ou des données pour l’adresse %2.</translation>
    </message>
    <message>
        <source>Tenprint cannot make the lines that C64 Studio&apos;s %1 stands for. Open the .prg file that C64 Studio builds.</source>
        <translation>Tenprint ne peut pas créer les lignes que %1 représente dans C64 Studio. Ouvre le fichier .prg que C64 Studio produit.</translation>
    </message>
    <message>
        <source>This listing is for %1. Tenprint has only the C64&apos;s own BASIC V2.</source>
        <translation>Ce listing est pour %1. Tenprint n’a que le BASIC V2 du C64.</translation>
    </message>
    <message>
        <source>An included file must be in the listing&apos;s folder or below it, and %1 is not.</source>
        <translation>Un fichier inclus doit être dans le dossier du listing ou dans un sous-dossier, et %1 n’y est pas.</translation>
    </message>
    <message>
        <source>There is no listing %1 to include. It must be a .bas file in this listing&apos;s folder or below it.</source>
        <translation>Il n’y a pas de listing %1 à inclure. Ce doit être un fichier .bas dans le dossier de ce listing ou dans un sous-dossier.</translation>
    </message>
    <message>
        <source>%1 includes itself.</source>
        <translation>%1 s’inclut lui-même.</translation>
    </message>
    <message>
        <source>This listing includes other files, whose lines and jumps cannot be changed from here.</source>
        <translation>Ce listing inclut d’autres fichiers, dont les lignes et les sauts ne peuvent pas être modifiés d’ici.</translation>
    </message>
    <message>
        <source>Number the lines</source>
        <translation>Numéroter les lignes</translation>
    </message>
    <message>
        <source>A program that does nothing</source>
        <translation>Un programme qui ne fait rien</translation>
    </message>
    <message>
        <source>A program that gives the same answer every time</source>
        <translation>Un programme qui donne toujours la même réponse</translation>
    </message>
    <message>
        <source>A program that prints every answer at once</source>
        <translation>Un programme qui affiche toutes les réponses à la fois</translation>
    </message>
    <message>
        <source>A program that prints the first thing that was typed</source>
        <translation>Un programme qui affiche la première saisie</translation>
    </message>
    <message>
        <source>A program that prints all that was typed</source>
        <translation>Un programme qui affiche toutes les saisies</translation>
    </message>
    <message>
        <source>“%1” is not one of BASIC&apos;s keywords.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un mot-clé du BASIC.</translation>
    </message>
    <message>
        <source>%1 has no programs on it.</source>
        <translation>%1 ne contient aucun programme.</translation>
    </message>
    <message>
        <source>BASIC on the Commodore 64</source>
        <translation>Le BASIC du Commodore 64</translation>
    </message>
    <message>
        <source>BASIC listing</source>
        <translation>Listing BASIC</translation>
    </message>
    <message>
        <source>Program for a real C64</source>
        <translation>Programme pour un vrai C64</translation>
    </message>
    <message>
        <source>%1 is not text. If it was saved on a C64, give it a name that ends in .prg.</source>
        <translation>%1 n’est pas du texte. S’il a été enregistré sur un C64, donne-lui un nom qui finit par .prg.</translation>
    </message>
    <message>
        <source>This listing includes other files, whose variables cannot be renamed from here.</source>
        <translation>Ce listing inclut d’autres fichiers, dont les variables ne peuvent pas être renommées d’ici.</translation>
    </message>
    <message>
        <source>The program should have a line %1.</source>
        <translation>Le programme devrait avoir une ligne %1.</translation>
    </message>
    <message>
        <source>This starts a sound, but the volume is 0, so nothing is heard. %1 turns it up.</source>
        <translation>Ceci lance un son, mais le volume est à 0, donc on n’entend rien. %1 le monte.</translation>
    </message>
    <message>
        <source>This starts a sound that has no pitch, so nothing is heard. %1 gives it one.</source>
        <translation>Ceci lance un son sans hauteur, donc on n’entend rien. %1 lui en donne une.</translation>
    </message>
    <message>
        <source>This starts a sound that dies away at once. %1 makes it last.</source>
        <translation>Ceci lance un son qui s’éteint aussitôt. %1 le fait durer.</translation>
    </message>
    <message>
        <source>This switches sprite %1 on, but it is hidden behind the border. %2 moves it into view.</source>
        <translation>Ceci allume le sprite %1, mais il est caché derrière la bordure. %2 le fait apparaître.</translation>
    </message>
    <message>
        <source>This switches sprite %1 on, but it has no shape. POKE %2,13 takes one from the addresses 832 to 894, so POKE the shape there.</source>
        <translation>Ceci allume le sprite %1, mais il n’a pas de forme. POKE %2,13 en prend une aux adresses 832 à 894&#xa0;: écris-y la forme avec POKE.</translation>
    </message>
    <message>
        <source>This switches sprite %1 on, but it has no shape: nothing is POKEd to the addresses %2 to %3.</source>
        <translation>Ceci allume le sprite %1, mais il n’a pas de forme&#xa0;: aucun POKE n’écrit aux adresses %2 à %3.</translation>
    </message>
    <message>
        <source>The C64 has no %1, and says this in another way.</source>
        <translation>Le C64 n’a pas de %1, et le dit autrement.</translation>
    </message>
    <message>
        <source>On the C64, INPUT comes first, then the question, a semicolon and the variable.</source>
        <translation>Sur le C64, INPUT vient d’abord, puis la question, un point-virgule et la variable.</translation>
    </message>
    <message>
        <source>The C64 has no short way to change a variable. Its name stands on both sides of the =.</source>
        <translation>Le C64 n’a pas de raccourci pour changer une variable. Son nom figure des deux côtés du =.</translation>
    </message>
    <message>
        <source>On the C64, FOR counts from a first number TO a last one, and NEXT ends the loop.</source>
        <translation>Sur le C64, FOR compte d’un premier nombre jusqu’à (TO) un dernier, et NEXT termine la boucle.</translation>
    </message>
    <message>
        <source>On the C64, a remark starts with REM.</source>
        <translation>Sur le C64, un commentaire commence par REM.</translation>
    </message>
    <message>
        <source>The C64 has no %1. RND(1) gives a number from 0 up to 1, and INT cuts off what follows the point.</source>
        <translation>Le C64 n’a pas de %1. RND(1) donne un nombre entre 0 et 1, et INT coupe ce qui suit le point.</translation>
    </message>
    <message>
        <source>The C64 has no sign for the remainder of a division.</source>
        <translation>Le C64 n’a pas de signe pour le reste d’une division.</translation>
    </message>
    <message>
        <source>The C64 has no %1. FOR counts the rounds, and a NEXT after the last line of the loop goes back for more.</source>
        <translation>Le C64 n’a pas de %1. FOR compte les tours, et un NEXT après la dernière ligne de la boucle lance le suivant.</translation>
    </message>
    <message>
        <source>The C64 cannot wait for seconds like this. Counting to 1000 takes it about one.</source>
        <translation>Le C64 ne peut pas attendre des secondes ainsi. Compter jusqu’à 1000 lui en prend environ une.</translation>
    </message>
    <message>
        <source>The C64 has no //. INT cuts off what follows the point.</source>
        <translation>Le C64 n’a pas de //. INT coupe ce qui suit le point.</translation>
    </message>
    <message>
        <source>The C64 has nothing to import: all its commands are always there. Leave this out.</source>
        <translation>Le C64 n’a rien à importer&#xa0;: toutes ses commandes sont toujours là. Enlève ceci.</translation>
    </message>
    <message>
        <source>The C64 has no %1. A program starts at its first line, and GET K$ reads a key.</source>
        <translation>Le C64 n’a pas de %1. Un programme commence à sa première ligne, et GET K$ lit une touche.</translation>
    </message>
    <message>
        <source>The C64 has no blocks with names. Give the lines numbers of their own, end them with RETURN, and run them with GOSUB.</source>
        <translation>Le C64 n’a pas de blocs nommés. Donne aux lignes leurs propres numéros, termine-les par RETURN et lance-les avec GOSUB.</translation>
    </message>
    <message>
        <source>The C64 has no %1. GOTO jumps to the line where the program is to go on.</source>
        <translation>Le C64 n’a pas de %1. GOTO saute à la ligne où le programme doit continuer.</translation>
    </message>
    <message>
        <source>BASIC has no walker to steer with %1. Change X or Y, and draw a figure with POKE 1024+X+40*Y,81.</source>
        <translation>En BASIC, il n’y a pas de marcheur à guider avec %1. Change X ou Y, et dessine une figure avec POKE 1024+X+40*Y,81.</translation>
    </message>
    <message>
        <source>The C64 has no %1. Give each case a line with an IF of its own.</source>
        <translation>Le C64 n’a pas de %1. Donne à chaque cas une ligne avec son propre IF.</translation>
    </message>
    <message>
        <source>The C64 has no %1. To repeat lines forever, put a GOTO after them that jumps back to the first, as in GOTO %2.</source>
        <translation>Le C64 n’a pas de %1. Pour répéter des lignes sans fin, mets après elles un GOTO qui revient à la première, comme GOTO %2.</translation>
    </message>
    <message>
        <source>GET gives one character for each key, so %1 can never be “%2”.</source>
        <translation>GET donne un seul caractère par touche, donc %1 ne peut jamais valoir «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>For the key, write %1.</source>
        <translation>Pour la touche, écris %1.</translation>
    </message>
    <message>
        <source>%1 Try: %2</source>
        <translation>%1 Essaie&#xa0;: %2</translation>
    </message>
    <message>
        <source>To multiply, the C64 needs a * here.</source>
        <translation>Pour multiplier, le C64 a besoin d’un * ici.</translation>
    </message>
    <message>
        <source>With a bracket after it, %1 is an array, which is never given a value.</source>
        <translation>Suivi d’une parenthèse, %1 est un tableau, qui ne reçoit jamais de valeur.</translation>
    </message>
    <message>
        <source>Without its $, the C64 takes %1 for an array.</source>
        <translation>Sans son $, le C64 prend %1 pour un tableau.</translation>
    </message>
    <message>
        <source>The C64 multiplies with a *, and not with an x.</source>
        <translation>Le C64 multiplie avec *, pas avec x.</translation>
    </message>
    <message>
        <source>The C64 has no %1. For it, 0 is false and -1 is true.</source>
        <translation>Le C64 n’a pas de %1. Pour lui, 0 est faux et -1 est vrai.</translation>
    </message>
    <message>
        <source>%1 is never given a value, so this prints 0. Text goes between quotes.</source>
        <translation>%1 ne reçoit jamais de valeur, donc ceci affiche 0. Le texte va entre guillemets.</translation>
    </message>
    <message>
        <source>This quote ends a text, but the quote at its start is missing.</source>
        <translation>Ce guillemet termine un texte, mais celui du début manque.</translation>
    </message>
    <message>
        <source>The quote at the end of this text is missing, so the C64 takes the rest of the line for text too.</source>
        <translation>Le guillemet à la fin de ce texte manque, donc le C64 prend aussi le reste de la ligne pour du texte.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Enlever %1</translation>
    </message>
    <message>
        <source>A new statement starts here. Put a colon (:) between two statements.</source>
        <translation>Une nouvelle instruction commence ici. Mets un deux-points (:) entre deux instructions.</translation>
    </message>
    <message>
        <source>AND joins two tests, and not two statements. Put a colon (:) between those.</source>
        <translation>AND relie deux conditions, pas deux instructions. Entre celles-ci, mets un deux-points (:).</translation>
    </message>
    <message>
        <source>POKE takes an address, a comma and a value, with no brackets around them.</source>
        <translation>POKE prend une adresse, une virgule et une valeur, sans parenthèses autour.</translation>
    </message>
    <message>
        <source>Text goes between quotes. Without them, the C64 takes it for the name of a variable.</source>
        <translation>Le texte va entre guillemets. Sans eux, le C64 le prend pour le nom d’une variable.</translation>
    </message>
    <message>
        <source>INPUT takes its question in quotes, then a semicolon, and then a variable for the answer.</source>
        <translation>INPUT prend sa question entre guillemets, puis un point-virgule, puis une variable pour la réponse.</translation>
    </message>
    <message>
        <source>FOR needs a variable, an =, the first number, TO and the last number.</source>
        <translation>FOR a besoin d’une variable, d’un =, du premier nombre, de TO et du dernier nombre.</translation>
    </message>
    <message>
        <source>Each side of AND and OR needs a whole test of its own.</source>
        <translation>Chaque côté de AND et de OR a besoin de sa propre condition complète.</translation>
    </message>
    <message>
        <source>An IF reaches only to the end of its line. Put THEN and what it is to do in the same line.</source>
        <translation>Un IF ne va que jusqu’à la fin de sa ligne. Mets THEN et ce qu’il doit faire sur la même ligne.</translation>
    </message>
    <message>
        <source>To set a variable, write its name alone before the =.</source>
        <translation>Pour donner une valeur à une variable, écris son nom seul avant le =.</translation>
    </message>
    <message>
        <source>A + joins only text to text. In PRINT, a semicolon goes between text and a number.</source>
        <translation>Un + ne joint que du texte à du texte. Dans PRINT, on met un point-virgule entre un texte et un nombre.</translation>
    </message>
    <message>
        <source>A jump needs just the number of the line.</source>
        <translation>Un saut n’a besoin que du numéro de la ligne.</translation>
    </message>
    <message>
        <source>Only PRINT can end with a semicolon. Other statements need no sign at their end.</source>
        <translation>Seul PRINT peut finir par un point-virgule. Les autres instructions n’ont pas de signe à la fin.</translation>
    </message>
    <message>
        <source>POKE takes one address, and not a column and a row.</source>
        <translation>POKE prend une seule adresse, pas une colonne et une rangée.</translation>
    </message>
    <message>
        <source>POKE needs a number from 0 to 255 here. On the screen, 1 to 26 are the letters, and 81 is a ball.</source>
        <translation>POKE a besoin ici d’un nombre de 0 à 255. À l’écran, 1 à 26 sont les lettres, et 81 est une balle.</translation>
    </message>
    <message>
        <source>PRINT shows these two numbers side by side. To multiply them, it needs a *.</source>
        <translation>PRINT affiche ces deux nombres côte à côte. Pour les multiplier, il faut un *.</translation>
    </message>
    <message>
        <source>The C64 writes large numbers without a comma.</source>
        <translation>Le C64 écrit les grands nombres sans virgule.</translation>
    </message>
    <message>
        <source>The C64 writes a point in a number, and not a comma.</source>
        <translation>Le C64 écrit les nombres avec un point, pas une virgule.</translation>
    </message>
    <message>
        <source>A colon starts a new statement. To divide, write a /.</source>
        <translation>Un deux-points commence une nouvelle instruction. Pour diviser, écris un /.</translation>
    </message>
    <message>
        <source>RND needs a number in brackets.</source>
        <translation>RND a besoin d’un nombre entre parenthèses.</translation>
    </message>
    <message>
        <source>This works out a number, but does not keep it.</source>
        <translation>Ceci calcule un nombre, mais ne le garde pas.</translation>
    </message>
    <message>
        <source>The C64 has only round brackets.</source>
        <translation>Le C64 n’utilise que des parenthèses.</translation>
    </message>
    <message>
        <source>PRINT needs no =.</source>
        <translation>PRINT n’a pas besoin de =.</translation>
    </message>
    <message>
        <source>The name of a key goes between quotes, braces and all.</source>
        <translation>Le nom d’une touche va entre guillemets, accolades comprises.</translation>
    </message>
    <message>
        <source>A variable that holds text needs a $ at the end of its name.</source>
        <translation>Une variable de texte a besoin d’un $ à la fin de son nom.</translation>
    </message>
    <message>
        <source>The C64 compares two values at a time. Join two tests with AND.</source>
        <translation>Le C64 compare deux valeurs à la fois. Relie deux conditions avec AND.</translation>
    </message>
    <message>
        <source>FOR counts upwards, so this loop runs only once. STEP -1 makes it count down.</source>
        <translation>FOR compte en montant, donc cette boucle ne tourne qu’une fois. Avec STEP -1, elle compte en descendant.</translation>
    </message>
    <message>
        <source>There is no line %1 to go to. Use a number that one of your lines starts with, such as %2.</source>
        <translation>Il n’y a pas de ligne %1 où aller. Prends un numéro par lequel commence une de tes lignes, comme %2.</translation>
    </message>
    <message>
        <source>The subroutine at line %1 has no RETURN, so the program ends here.</source>
        <translation>Le sous-programme de la ligne %1 n’a pas de RETURN, donc le programme s’arrête ici.</translation>
    </message>
    <message>
        <source>The subroutine at line %1 has no RETURN, so it runs on into the next one.</source>
        <translation>Le sous-programme de la ligne %1 n’a pas de RETURN, donc il continue dans le suivant.</translation>
    </message>
    <message>
        <source>The C64 sets one variable at a time. To swap two, keep one of them in a third variable first.</source>
        <translation>Le C64 donne une valeur à une seule variable à la fois. Pour en échanger deux, garde d’abord l’une dans une troisième variable.</translation>
    </message>
    <message>
        <source>What comes after this word goes between brackets.</source>
        <translation>Ce qui suit ce mot se met entre parenthèses.</translation>
    </message>
    <message>
        <source>This NEXT belongs to the IF, so the loop ends as soon as the test is false. Give it a line of its own.</source>
        <translation>Ce NEXT appartient au IF&#xa0;: la boucle s’arrête donc dès que le test est faux. Donne-lui sa propre ligne.</translation>
    </message>
    <message>
        <source>The NEXT in line %1 has another variable than %2.</source>
        <translation>Le NEXT de la ligne %1 a une autre variable que %2.</translation>
    </message>
</context>
<context>
    <name>tenprint::maze::Words</name>
    <message>
        <source>“%1” has no value yet.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas encore de valeur.</translation>
    </message>
    <message>
        <source>The list is empty, so it has no element %1.</source>
        <translation>La liste est vide, donc elle n’a pas d’élément %1.</translation>
    </message>
    <message>
        <source>MAZE.MOVE needs 0 (north), 1 (east), 2 (south) or 3 (west), but it got %1.</source>
        <translation>MAZE.MOVE demande 0 (nord), 1 (est), 2 (sud) ou 3 (ouest), mais a reçu %1.</translation>
    </message>
    <message>
        <source>MAZE.FROM is -1 until the first move, and so is MAZE.KEY_NEEDED where there is no door.</source>
        <translation>MAZE.FROM vaut -1 jusqu’au premier coup, tout comme MAZE.KEY_NEEDED là où il n’y a pas de porte.</translation>
    </message>
    <message>
        <source>A number is needed here, but “%1” is a list. Pick one element with [ ], or count them with .LENGTH.</source>
        <translation>Il faut un nombre ici, mais «&#xa0;%1&#xa0;» est une liste. Choisis un élément avec [ ], ou compte-les avec .LENGTH.</translation>
    </message>
    <message>
        <source>A list is needed here, but “%1” is a number.</source>
        <translation>Il faut une liste ici, mais «&#xa0;%1&#xa0;» est un nombre.</translation>
    </message>
    <message>
        <source>+ adds two numbers or joins two lists, but here it has one of each. To put “%1” into the list, write [%1].</source>
        <translation>+ additionne deux nombres ou colle deux listes, mais ici il a un nombre et une liste. Pour mettre «&#xa0;%1&#xa0;» dans la liste, écris [%1].</translation>
    </message>
    <message>
        <source>To repeat a list, write the list first, as in [0] * 4.</source>
        <translation>Pour répéter une liste, écris la liste en premier, comme dans [0] * 4.</translation>
    </message>
    <message>
        <source>~= needs at least 1 number to choose from, but it got %1.</source>
        <translation>~= demande au moins 1 nombre parmi lesquels choisir, mais a reçu %1.</translation>
    </message>
    <message>
        <source>A list cannot be repeated %1 times. The least is 0.</source>
        <translation>Une liste ne peut pas être répétée %1 fois. Le minimum est 0.</translation>
    </message>
    <message>
        <source>Nothing can be divided by 0, and “%1” is 0.</source>
        <translation>On ne peut pas diviser par 0, et «&#xa0;%1&#xa0;» vaut 0.</translation>
    </message>
    <message>
        <source>The result of “%1” is too large. Numbers go from -9223372036854775808 to 9223372036854775807.</source>
        <translation>Le résultat de «&#xa0;%1&#xa0;» est trop grand. Les nombres vont de -9223372036854775808 à 9223372036854775807.</translation>
    </message>
    <message>
        <source>The program ended without a move. Every way through it must reach a MAZE.MOVE.</source>
        <translation>Le programme s’est terminé sans jouer de coup. Il doit toujours arriver à un MAZE.MOVE.</translation>
    </message>
    <message>
        <source>This list would have more than 10,000,000 elements, counting those of the lists inside it.</source>
        <translation>Cette liste aurait plus de 10 000 000 d’éléments, en comptant ceux des listes qu’elle contient.</translation>
    </message>
    <message>
        <source>Lists can be nested at most 100 deep.</source>
        <translation>On peut emboîter des listes sur 100 niveaux au plus.</translation>
    </message>
    <message>
        <source>All variables together would hold more than 10,000,000 elements. Every copy of a list counts.</source>
        <translation>Les variables contiendraient en tout plus de 10 000 000 d’éléments. Chaque copie d’une liste compte.</translation>
    </message>
    <message>
        <source>The program is empty. Make a move, as in MAZE.MOVE(MAZE.INDEX_EAST).</source>
        <translation>Le programme est vide. Joue un coup, par exemple MAZE.MOVE(MAZE.INDEX_EAST).</translation>
    </message>
    <message>
        <source>An index must be a number.</source>
        <translation>Un index doit être un nombre.</translation>
    </message>
    <message>
        <source>“%1” is not a variable of this program.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une variable de ce programme.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Bravo !</translation>
    </message>
    <message>
        <source>Locked!</source>
        <translation>Porte close !</translation>
    </message>
    <message>
        <source>Bump!</source>
        <translation>Boum !</translation>
    </message>
    <message>
        <source>Moves %1  Bumps %2</source>
        <translation>Coups %1  Chocs %2</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Clé</translation>
    </message>
    <message>
        <source>“%1” is not a kind of level. There are perfect, braided, keyed and tenprint.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un type de niveau. Il y a perfect, braided, keyed et tenprint.</translation>
    </message>
    <message>
        <source>“%1” needs a width and a height from 1 to %2, as in %3:12x8.</source>
        <translation>«&#xa0;%1&#xa0;» demande une largeur et une hauteur de 1 à %2, comme dans %3:12x8.</translation>
    </message>
    <message>
        <source>A 10 PRINT level needs at least two rows, because every diagonal turns the walker.</source>
        <translation>Un niveau 10 PRINT doit avoir au moins deux rangées, car chaque diagonale fait tourner le marcheur.</translation>
    </message>
    <message>
        <source>A level needs at least two cells: one for the start and one for the exit.</source>
        <translation>Un niveau doit avoir au moins deux cases&#xa0;: une pour le départ et une pour la sortie.</translation>
    </message>
    <message>
        <source>The level has no picture. Draw one with + - and |, or with / and \.</source>
        <translation>Le niveau n’a pas de dessin. Fais-en un avec + - et |, ou avec / et \.</translation>
    </message>
    <message>
        <source>A picture starts with +, / or \, and a setting looks like “name: My level”. This line starts with %1.</source>
        <translation>Un dessin commence par +, / ou \, et un réglage ressemble à «&#xa0;name: Mon niveau&#xa0;». Cette ligne commence par %1.</translation>
    </message>
    <message>
        <source>A level can be at most %1 cells each way.</source>
        <translation>Un niveau peut avoir au plus %1 cases dans chaque sens.</translation>
    </message>
    <message>
        <source>The picture must not be indented. Remove the spaces in front of it.</source>
        <translation>Le dessin ne doit pas être décalé. Enlève les espaces qui sont devant.</translation>
    </message>
    <message>
        <source>The setting “%1” is given twice.</source>
        <translation>Le réglage «&#xa0;%1&#xa0;» est donné deux fois.</translation>
    </message>
    <message>
        <source>max-moves needs a whole number of 1 or more, in digits only.</source>
        <translation>max-moves demande un nombre entier, 1 ou plus, écrit seulement en chiffres.</translation>
    </message>
    <message>
        <source>“%1” is not a setting. There are name, max-moves and enter.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un réglage. Il y a name, max-moves et enter.</translation>
    </message>
    <message>
        <source>enter needs north, east, south or west and then a number, as in “enter: west 3”.</source>
        <translation>enter demande north, east, south ou west, puis un nombre, comme dans «&#xa0;enter: west 3&#xa0;».</translation>
    </message>
    <message>
        <source>Settings must stand above the picture.</source>
        <translation>Les réglages doivent être au-dessus du dessin.</translation>
    </message>
    <message>
        <source>A picture cannot hold tabs. Use spaces.</source>
        <translation>Un dessin ne peut pas contenir de tabulations. Utilise des espaces.</translation>
    </message>
    <message>
        <source>All rows must be equally long. This one has length %1, and the first has length %2.</source>
        <translation>Toutes les rangées doivent avoir la même longueur. Celle-ci mesure %1, et la première %2.</translation>
    </message>
    <message>
        <source>A 10 PRINT level holds only / and \, but here is %1.</source>
        <translation>Un niveau 10 PRINT ne contient que des / et des \, mais ici il y a %1.</translation>
    </message>
    <message>
        <source>That is outside the picture. Along this edge the numbers go from 0 to %1.</source>
        <translation>C’est en dehors du dessin. Le long de ce bord, les numéros vont de 0 à %1.</translation>
    </message>
    <message>
        <source>The top row needs a wall between two corners, as in +--+.</source>
        <translation>La rangée du haut doit avoir un mur entre deux coins, comme dans +--+.</translation>
    </message>
    <message>
        <source>All cells must be equally wide, with a + at every corner.</source>
        <translation>Toutes les cases doivent avoir la même largeur, avec un + à chaque coin.</translation>
    </message>
    <message>
        <source>The top row must end with a +.</source>
        <translation>La rangée du haut doit finir par un +.</translation>
    </message>
    <message>
        <source>Rows of walls and rows of cells must take turns, with a row of walls at the bottom.</source>
        <translation>Les rangées de murs et les rangées de cases doivent alterner, avec une rangée de murs tout en bas.</translation>
    </message>
    <message>
        <source>enter is only for 10 PRINT levels. Here an S marks the start.</source>
        <translation>enter ne sert qu’aux niveaux 10 PRINT. Ici, c’est un S qui marque le départ.</translation>
    </message>
    <message>
        <source>The level has no start. Put an S in one cell.</source>
        <translation>Le niveau n’a pas de départ. Mets un S dans une case.</translation>
    </message>
    <message>
        <source>The level has no exit. Put an E in a cell.</source>
        <translation>Le niveau n’a pas de sortie. Mets un E dans une case.</translation>
    </message>
    <message>
        <source>Every corner must be a +, but here is %1.</source>
        <translation>Chaque coin doit être un +, mais ici il y a %1.</translation>
    </message>
    <message>
        <source>Between two corners there can be -, D or spaces, but here is %1.</source>
        <translation>Entre deux coins, il peut y avoir -, D ou des espaces, mais ici il y a %1.</translation>
    </message>
    <message>
        <source>Beside a cell there can be |, D or a space, but here is %1.</source>
        <translation>À côté d’une case, il peut y avoir |, D ou un espace, mais ici il y a %1.</translation>
    </message>
    <message>
        <source>The outer wall cannot have a gap or a door.</source>
        <translation>Le mur extérieur ne peut avoir ni trou ni porte.</translation>
    </message>
    <message>
        <source>A cell can have only one door.</source>
        <translation>Une case ne peut avoir qu’une porte.</translation>
    </message>
    <message>
        <source>This side is half wall and half open. Make it all - or all spaces.</source>
        <translation>Ce côté est moitié mur, moitié ouvert. N’y mets que des - ou que des espaces.</translation>
    </message>
    <message>
        <source>A cell can hold a capital S, E or K, but here is %1.</source>
        <translation>Une case peut contenir un S, un E ou un K majuscule, mais ici il y a %1.</translation>
    </message>
    <message>
        <source>A cell can hold only one letter.</source>
        <translation>Une case ne peut contenir qu’une lettre.</translation>
    </message>
    <message>
        <source>This is a second start. A level has only one S.</source>
        <translation>C’est un deuxième départ. Un niveau n’a qu’un seul S.</translation>
    </message>
    <message>
        <source>Put the cursor on a variable to rename it.</source>
        <translation>Place le curseur sur une variable pour la renommer.</translation>
    </message>
    <message>
        <source>A name starts with a letter or _, and goes on with letters, digits or _.</source>
        <translation>Un nom commence par une lettre ou _, et continue avec des lettres, des chiffres ou _.</translation>
    </message>
    <message>
        <source>%1 is one of Maze&apos;s own words, so it cannot be a variable.</source>
        <translation>%1 est un mot du langage Maze, et ne peut donc pas être une variable.</translation>
    </message>
    <message>
        <source>Rename to %1</source>
        <translation>Renommer en %1</translation>
    </message>
    <message>
        <source>Line %1 already has a variable “%2”. Letter case means nothing in names.</source>
        <translation>La ligne %1 a déjà une variable «&#xa0;%2&#xa0;». Dans un nom, majuscules et minuscules reviennent au même.</translation>
    </message>
    <message>
        <source>This level cannot be solved.</source>
        <translation>Ce niveau n’a pas de solution.</translation>
    </message>
    <message>
        <source>The level has too many keys to work out its shortest route.</source>
        <translation>Le niveau a trop de clés pour calculer son plus court trajet.</translation>
    </message>
    <message>
        <source>Shortest route: %1.</source>
        <translation>Plus court trajet&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Shortest route: at most %1.</source>
        <translation>Plus court trajet&#xa0;: au plus %1.</translation>
    </message>
    <message>
        <source>This screen is a picture of the level. Use the level editor to change it.</source>
        <translation>Cet écran est une image du niveau. Utilise l’éditeur de niveaux pour le modifier.</translation>
    </message>
    <message>
        <source>A Maze program cannot read the keyboard.</source>
        <translation>Un programme Maze ne peut pas lire le clavier.</translation>
    </message>
    <message>
        <source>The run is over. Step back first, or run the program again.</source>
        <translation>L’exécution est finie. Recule d’abord, ou relance le programme.</translation>
    </message>
    <message>
        <source>Moves: %1. Bumps: %2.</source>
        <translation>Coups&#xa0;: %1. Chocs&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Solved! %1</source>
        <translation>Résolu&#xa0;! %1</translation>
    </message>
    <message>
        <source>Out of moves. %1</source>
        <translation>À court de coups. %1</translation>
    </message>
    <message>
        <source>The walker would circle forever: after move %1, it and all variables were exactly as after move %2.</source>
        <translation>Le marcheur tournerait en rond sans fin&#xa0;: après le coup %1, lui et toutes les variables étaient exactement comme après le coup %2.</translation>
    </message>
    <message>
        <source>Text stands between straight double quotes, as in PRINT(&quot;hello&quot;).</source>
        <translation>Le texte va entre guillemets doubles droits, comme dans PRINT(&quot;salut&quot;).</translation>
    </message>
    <message>
        <source>This dash is not the minus sign of the keyboard.</source>
        <translation>Ce tiret n’est pas le signe moins du clavier.</translation>
    </message>
    <message>
        <source>Each statement has a line of its own, with no ; or : at its end.</source>
        <translation>Chaque instruction a sa propre ligne, sans «&#xa0;;&#xa0;» ni «&#xa0;:&#xa0;» à la fin.</translation>
    </message>
    <message>
        <source>This file&apos;s lines end in CR alone. Save it with LF or CR LF line ends.</source>
        <translation>Les lignes de ce fichier finissent par CR seul. Enregistre-le avec des fins de ligne LF ou CR LF.</translation>
    </message>
    <message>
        <source>This is not readable text. Save the program as plain UTF-8 text.</source>
        <translation>Ce n’est pas du texte lisible. Enregistre le programme en texte brut UTF-8.</translation>
    </message>
    <message>
        <source>The character %1 has no meaning in Maze.</source>
        <translation>Le caractère %1 ne veut rien dire en Maze.</translation>
    </message>
    <message>
        <source>Brackets can be nested at most 100 deep.</source>
        <translation>On peut emboîter des parenthèses et des crochets sur 100 niveaux au plus.</translation>
    </message>
    <message>
        <source>This ( is never closed. Add a ).</source>
        <translation>Cette ( n’est jamais fermée. Ajoute une ).</translation>
    </message>
    <message>
        <source>This [ is never closed. Add a ].</source>
        <translation>Ce [ n’est jamais fermé. Ajoute un ].</translation>
    </message>
    <message>
        <source>“%1” does not fit here. Is a comma, an operator or a %2 missing before it?</source>
        <translation>«&#xa0;%1&#xa0;» ne va pas ici. Manque-t-il une virgule, un opérateur ou un signe %2 juste avant&#xa0;?</translation>
    </message>
    <message>
        <source>This %1 closes a bracket that was never opened.</source>
        <translation>Ce signe %1 ferme quelque chose qui n’a jamais été ouvert.</translation>
    </message>
    <message>
        <source>Maze has no %1. Leave it out, and go on in the next line.</source>
        <translation>Maze n’a pas de %1. Enlève-le, et continue à la ligne suivante.</translation>
    </message>
    <message>
        <source>The statement is complete before “%1”. Each statement has a line of its own.</source>
        <translation>L’instruction est déjà finie avant «&#xa0;%1&#xa0;». Chaque instruction a sa propre ligne.</translation>
    </message>
    <message>
        <source>This text is never closed. Add a &quot; at its end.</source>
        <translation>Ce texte n’est jamais fermé. Ajoute un &quot; à la fin.</translation>
    </message>
    <message>
        <source>“%1” is neither a number nor a name. Put a space or an operator between a number and a word.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni un nombre ni un nom. Mets un espace ou un opérateur entre un nombre et un mot.</translation>
    </message>
    <message>
        <source>Text in quotes can only be a whole item of PRINT, as in PRINT(&quot;steps&quot;, steps).</source>
        <translation>Un texte entre guillemets ne peut être qu’un élément entier de PRINT, comme dans PRINT(&quot;coups&quot;, coups).</translation>
    </message>
    <message>
        <source>A single = sets a variable. To compare two values, write ==.</source>
        <translation>Un seul = donne une valeur à une variable. Pour comparer deux valeurs, écris ==.</translation>
    </message>
    <message>
        <source>++ and -- make a statement of their own, as in count++.</source>
        <translation>++ et -- forment une instruction à part, comme dans compte++.</translation>
    </message>
    <message>
        <source>NOT goes in front, as in NOT x IN list.</source>
        <translation>NOT se met devant, comme dans NOT x IN liste.</translation>
    </message>
    <message>
        <source>Comparisons cannot be chained. Join them with AND, as in 0 &lt; x AND x &lt; 4.</source>
        <translation>On ne peut pas enchaîner des comparaisons. Relie-les avec AND, comme dans 0 &lt; x AND x &lt; 4.</translation>
    </message>
    <message>
        <source>Maze has whole numbers only.</source>
        <translation>Maze n’a que des nombres entiers.</translation>
    </message>
    <message>
        <source>The line ends too early. A value must follow.</source>
        <translation>La ligne finit trop tôt. Il faut encore une valeur.</translation>
    </message>
    <message>
        <source>A value is missing before “%1”.</source>
        <translation>Il manque une valeur avant «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Round brackets cannot follow a variable. Use [ ] for an element of a list, or CALL to run a module.</source>
        <translation>Une variable ne peut pas être suivie de parenthèses. Utilise [ ] pour un élément d’une liste, ou CALL pour lancer un module.</translation>
    </message>
    <message>
        <source>This number is too large. The largest is 9223372036854775807.</source>
        <translation>Ce nombre est trop grand. Le plus grand est 9223372036854775807.</translation>
    </message>
    <message>
        <source>MAZE needs a dot and a name after it, as in MAZE.FROM. It cannot be a variable.</source>
        <translation>MAZE doit être suivi d’un point et d’un nom, comme dans MAZE.FROM. Ce ne peut pas être une variable.</translation>
    </message>
    <message>
        <source>MAZE.MOVE has no value. It needs a line of its own.</source>
        <translation>MAZE.MOVE n’a pas de valeur. Il lui faut sa propre ligne.</translation>
    </message>
    <message>
        <source>There is no MAZE.%1.</source>
        <translation>MAZE.%1 n’existe pas.</translation>
    </message>
    <message>
        <source>CALL cannot be part of an expression. Call first, as in result = CALL(@module), and use the result in the next line.</source>
        <translation>CALL ne peut pas faire partie d’une expression. Fais d’abord l’appel, comme dans resultat = CALL(@module), et utilise le résultat à la ligne suivante.</translation>
    </message>
    <message>
        <source>Only ARGS can follow this dot: CALL.ARGS.</source>
        <translation>Seul ARGS peut suivre ce point&#xa0;: CALL.ARGS.</translation>
    </message>
    <message>
        <source>A module is not a value. Run it with CALL(@module).</source>
        <translation>Un module n’est pas une valeur. Lance-le avec CALL(@module).</translation>
    </message>
    <message>
        <source>The name of a variable is missing here.</source>
        <translation>Il manque le nom d’une variable ici.</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>Remplacer par %1</translation>
    </message>
    <message>
        <source>Both %1 and %2 fit this name, because letter case means nothing. Rename one.</source>
        <translation>%1 et %2 correspondent tous deux à ce nom, car majuscules et minuscules reviennent au même. Renomme l’un des deux.</translation>
    </message>
    <message>
        <source>These calls go round in a circle: %1. A module cannot be called while it is running. Use a loop instead.</source>
        <translation>Ces appels tournent en rond&#xa0;: %1. On ne peut pas appeler un module pendant qu’il s’exécute. Utilise plutôt une boucle.</translation>
    </message>
    <message>
        <source>This file is too large. A Maze file can have at most 1,000,000 bytes.</source>
        <translation>Ce fichier est trop gros. Un fichier Maze peut faire au plus 1 000 000 d’octets.</translation>
    </message>
    <message>
        <source>This needs round brackets, as in %1.</source>
        <translation>Il faut des parenthèses ici, comme dans %1.</translation>
    </message>
    <message>
        <source>ELSEIF is one word.</source>
        <translation>ELSEIF s’écrit en un seul mot.</translation>
    </message>
    <message>
        <source>%1 can only be read. Copy it into a variable to change it.</source>
        <translation>On peut seulement lire %1. Copie sa valeur dans une variable pour la modifier.</translation>
    </message>
    <message>
        <source>Only a variable or an element of its list can be changed.</source>
        <translation>On ne peut modifier qu’une variable ou un élément de sa liste.</translation>
    </message>
    <message>
        <source>DELETE removes one element of a list, as in DELETE path[0].</source>
        <translation>DELETE enlève un élément d’une liste, comme dans DELETE chemin[0].</translation>
    </message>
    <message>
        <source>MAZE.MOVE needs exactly one direction, as in MAZE.MOVE(MAZE.INDEX_EAST).</source>
        <translation>MAZE.MOVE demande exactement une direction, comme dans MAZE.MOVE(MAZE.INDEX_EAST).</translation>
    </message>
    <message>
        <source>Name the results either before the = or with &amp;, but not in both ways.</source>
        <translation>Nomme les résultats soit avant le =, soit avec &amp;, mais pas des deux façons.</translation>
    </message>
    <message>
        <source>A comma and the module must follow, as in CALL(&amp;result, @module).</source>
        <translation>Il faut ensuite une virgule et le module, comme dans CALL(&amp;resultat, @module).</translation>
    </message>
    <message>
        <source>Nothing can follow a CALL. Use its result in the next line.</source>
        <translation>Rien ne peut suivre un CALL. Utilise son résultat à la ligne suivante.</translation>
    </message>
    <message>
        <source>“%1” is not a statement.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une instruction.</translation>
    </message>
    <message>
        <source>A line cannot start with a number. Maze has no line numbers.</source>
        <translation>Une ligne ne peut pas commencer par un nombre. Maze n’a pas de numéros de ligne.</translation>
    </message>
    <message>
        <source>A line cannot start with /. A comment starts with #.</source>
        <translation>Une ligne ne peut pas commencer par /. Un commentaire commence par #.</translation>
    </message>
    <message>
        <source>A line cannot start with “%1”.</source>
        <translation>Une ligne ne peut pas commencer par «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>== compares two values. To set a variable, write =.</source>
        <translation>== compare deux valeurs. Pour donner une valeur à une variable, écris =.</translation>
    </message>
    <message>
        <source>An = is missing here, as in x = 1 or x += 1.</source>
        <translation>Il manque un = ici, comme dans x = 1 ou x += 1.</translation>
    </message>
    <message>
        <source>Only a CALL can set several variables at once. Give each its own line.</source>
        <translation>Seul un CALL peut remplir plusieurs variables à la fois. Donne à chacune sa propre ligne.</translation>
    </message>
    <message>
        <source>This line is too long. A line can have at most 10,000 characters.</source>
        <translation>Cette ligne est trop longue. Une ligne peut avoir au plus 10 000 caractères.</translation>
    </message>
    <message>
        <source>This %1 is never closed. Add %2 below it.</source>
        <translation>Ce %1 n’est jamais fermé. Ajoute %2 en dessous.</translation>
    </message>
    <message>
        <source>Blocks can be nested at most 100 deep.</source>
        <translation>On peut emboîter des blocs sur 100 niveaux au plus.</translation>
    </message>
    <message>
        <source>RETURN goes back from a module, but this is the main program. It ends with MAZE.MOVE.</source>
        <translation>RETURN sert à revenir d’un module, mais ici c’est le programme principal. Il se termine par MAZE.MOVE.</translation>
    </message>
    <message>
        <source>This %1 has no open %2 above it.</source>
        <translation>Ce %1 n’a pas de %2 ouvert au-dessus de lui.</translation>
    </message>
    <message>
        <source>The %1 in line %2 is still open. Close it with %3 before this %4.</source>
        <translation>Le %1 de la ligne %2 est encore ouvert. Ferme-le avec %3 avant ce %4.</translation>
    </message>
    <message>
        <source>The ELSE in line %1 must be the last part of its IF.</source>
        <translation>Le ELSE de la ligne %1 doit être la dernière partie de son IF.</translation>
    </message>
    <message>
        <source>This line can never run. The move in line %1 starts the program again from the top.</source>
        <translation>Cette ligne ne sera jamais exécutée. Le coup de la ligne %1 fait repartir le programme du début.</translation>
    </message>
    <message>
        <source>This line can never run, because no way leads to it.</source>
        <translation>Cette ligne ne sera jamais exécutée, car rien n’y mène.</translation>
    </message>
    <message>
        <source>REPEAT counts “%1” down to 0, and a move does not bring it back. Set it again just before this loop, or write REPEAT (%1) to leave it as it is.</source>
        <translation>REPEAT fait descendre «&#xa0;%1&#xa0;» jusqu’à 0, et un coup ne lui rend pas sa valeur. Redonne-la-lui juste avant cette boucle, ou écris REPEAT (%1) pour ne pas y toucher.</translation>
    </message>
    <message>
        <source>The REPEAT in line %1 has already counted “%2” down to 0. Set it again first, or write REPEAT (%2) there to leave it as it is.</source>
        <translation>Le REPEAT de la ligne %1 a déjà fait descendre «&#xa0;%2&#xa0;» jusqu’à 0. Redonne-lui d’abord une valeur, ou écris là-bas REPEAT (%2) pour ne pas y toucher.</translation>
    </message>
    <message>
        <source>This program never moves. It needs a MAZE.MOVE before it ends.</source>
        <translation>Ce programme ne joue jamais de coup. Il lui faut un MAZE.MOVE avant la fin.</translation>
    </message>
    <message>
        <source>%1 Did you mean %2?</source>
        <translation>%1 Voulais-tu dire %2&#xa0;?</translation>
    </message>
    <message>
        <source>The file is empty. A level needs a picture.</source>
        <translation>Le fichier est vide. Un niveau a besoin d’un dessin.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>This variable belongs to a module in another file. Rename it there.</source>
        <translation>Cette variable appartient à un module d’un autre fichier. Renomme-la là-bas.</translation>
    </message>
    <message>
        <source>A Maze case needs 1 to %1 levels.</source>
        <translation>Un test Maze doit avoir de 1 à %1 niveaux.</translation>
    </message>
    <message>
        <source>The levels of all cases together can have at most %L1 cells.</source>
        <translation>Les niveaux de tous les tests peuvent avoir au plus %L1 cases en tout.</translation>
    </message>
    <message>
        <source>A walker that moves at random</source>
        <translation>Un marcheur qui avance au hasard</translation>
    </message>
    <message>
        <source>A walker that takes any open side at random</source>
        <translation>Un marcheur qui prend au hasard un côté ouvert</translation>
    </message>
    <message>
        <source>A random walker that turns back only at dead ends</source>
        <translation>Un marcheur au hasard qui ne fait demi-tour que dans les impasses</translation>
    </message>
    <message>
        <source>A walker that follows one fixed route</source>
        <translation>Un marcheur qui suit un trajet fixe</translation>
    </message>
    <message>
        <source>%1 is not a step of its own, so it never runs. Ask for the word that opens its block.</source>
        <translation>%1 n’est pas un pas à part entière et n’est donc jamais exécuté. Demande le mot qui ouvre son bloc.</translation>
    </message>
    <message>
        <source>“%1” is not one of Maze&apos;s words.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un mot de Maze.</translation>
    </message>
    <message>
        <source>The Maze language</source>
        <translation>Le langage Maze</translation>
    </message>
    <message>
        <source>Maze program</source>
        <translation>Programme Maze</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, ligne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>The program takes too long to decide its moves.</source>
        <translation>Le programme met trop de temps à choisir ses coups.</translation>
    </message>
    <message>
        <source>It gets out only when it is lucky.</source>
        <translation>Il ne sort que s’il a de la chance.</translation>
    </message>
    <message>
        <source>Maze has no RANDOM. For a random number from 0 to 9, write x ~= 10.</source>
        <translation>Maze n’a pas de RANDOM. Pour un nombre au hasard de 0 à 9, écris x ~= 10.</translation>
    </message>
    <message>
        <source>“%1” can be used only while its module is running or waiting in a CALL.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut servir que tant que son module s’exécute ou attend dans un CALL.</translation>
    </message>
    <message>
        <source>The index is %1, but a new element&apos;s index must be from 0 to %2.</source>
        <translation>L’index vaut %1, mais celui d’un nouvel élément doit aller de 0 à %2.</translation>
    </message>
    <message>
        <source>Stopped. Steps: %1. Moves: %2.</source>
        <translation>Arrêté. Pas&#xa0;: %1. Coups&#xa0;: %2.</translation>
    </message>
    <message>
        <source>A value is missing in these brackets. Write it as in %1.</source>
        <translation>Il manque une valeur dans ces parenthèses. Écris-le comme dans %1.</translation>
    </message>
    <message>
        <source>These brackets hold too many values. Write it as in %1.</source>
        <translation>Il y a trop de valeurs dans ces parenthèses. Écris-le comme dans %1.</translation>
    </message>
    <message>
        <source>Write = instead of :=.</source>
        <translation>Écris = au lieu de «&#xa0;:=&#xa0;».</translation>
    </message>
    <message>
        <source>Write %1 instead of %2.</source>
        <translation>Écris %1 au lieu de «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>NUMBER, LIST, EMPTY or UNDEFINED must follow IS. To compare two values, write ==.</source>
        <translation>IS doit être suivi de NUMBER, LIST, EMPTY ou UNDEFINED. Pour comparer deux valeurs, écris ==.</translation>
    </message>
    <message>
        <source>One of these must follow the dot: %1.</source>
        <translation>L’un de ces mots doit suivre le point&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Maze has whole numbers only, so there are just MATH.ABS, MATH.SIGN, MATH.MIN and MATH.MAX. For a curve, keep its values in a list.</source>
        <translation>Maze n’a que des nombres entiers&#xa0;: il n’y a donc que MATH.ABS, MATH.SIGN, MATH.MIN et MATH.MAX. Pour une courbe, garde ses valeurs dans une liste.</translation>
    </message>
    <message>
        <source>For the opposite of a condition, write NOT instead of !. For another module&apos;s variable, name the module too, as in !count@main.</source>
        <translation>Pour le contraire d’une condition, écris NOT au lieu de «&#xa0;!&#xa0;». Pour la variable d’un autre module, nomme aussi le module, comme dans !compte@main.</translation>
    </message>
    <message>
        <source>There is no line @%1: in this program, and no file %1.maze in its folder.</source>
        <translation>Il n’y a pas de ligne @%1: dans ce programme, ni de fichier %1.maze dans son dossier.</translation>
    </message>
    <message>
        <source>This program runs no module @%1. If that is the main program, put the line @%1: above it.</source>
        <translation>Ce programme ne lance aucun module @%1. Si c’est le programme principal, mets la ligne @%1: au-dessus.</translation>
    </message>
    <message>
        <source>BREAK leaves a loop, but this line is not inside a REPEAT or WHILE of this module.</source>
        <translation>BREAK quitte une boucle, mais cette ligne n’est pas dans un REPEAT ou un WHILE de ce module.</translation>
    </message>
    <message>
        <source>CONTINUE goes on with a loop, but this line is not inside a REPEAT or WHILE of this module.</source>
        <translation>CONTINUE poursuit une boucle, mais cette ligne n’est pas dans un REPEAT ou un WHILE de ce module.</translation>
    </message>
    <message>
        <source>Line %1 already starts a module of this name. Rename one.</source>
        <translation>Un module de ce nom commence déjà à la ligne %1. Renomme l’un des deux.</translation>
    </message>
    <message>
        <source>REPEAT cannot count down another module&apos;s variable. Write REPEAT %1 to repeat that many times.</source>
        <translation>REPEAT ne peut pas faire descendre la variable d’un autre module. Écris REPEAT %1 pour répéter autant de fois.</translation>
    </message>
    <message>
        <source>Nothing can follow %1 in its line. Go on in the next line.</source>
        <translation>Rien ne peut suivre %1 sur sa ligne. Continue à la ligne suivante.</translation>
    </message>
    <message>
        <source>UNASSIGN takes a whole variable and no brackets, as in x.UNASSIGN. To remove an element, use POP.</source>
        <translation>UNASSIGN s’emploie avec une variable entière et sans parenthèses, comme dans x.UNASSIGN. Pour enlever un élément, utilise POP.</translation>
    </message>
    <message>
        <source>CALL needs an @ and a module&apos;s name here, as in CALL(@turn).</source>
        <translation>CALL demande ici un @ et le nom d’un module, comme dans CALL(@tourne).</translation>
    </message>
    <message>
        <source>A module starts with a line of its own such as @turn:, and is run with CALL(@turn).</source>
        <translation>Un module commence par une ligne à part, comme @tourne:, et se lance avec CALL(@tourne).</translation>
    </message>
    <message>
        <source>Every move starts the program again, so this line resets “%1” and line %2 counts in vain. To set it only once, put this line inside IF %1 IS UNDEFINED.</source>
        <translation>Chaque coup fait repartir le programme&#xa0;: cette ligne réinitialise donc «&#xa0;%1&#xa0;», et la ligne %2 compte pour rien. Pour ne le faire qu’une fois, mets cette ligne dans un IF %1 IS UNDEFINED.</translation>
    </message>
    <message>
        <source>“%1” is worked out first here, and gives just 1 or 0. Add brackets to say what you mean.</source>
        <translation>Ici, «&#xa0;%1&#xa0;» est calculé en premier, et ne donne que 1 ou 0. Ajoute des parenthèses pour dire ce que tu veux.</translation>
    </message>
    <message>
        <source>The REPEAT in line %1 is counting “%2” down, so this changes how often it runs. Use another variable, or BREAK to leave the loop.</source>
        <translation>Le REPEAT de la ligne %1 fait descendre «&#xa0;%2&#xa0;»&#xa0;: ceci change donc son nombre de tours. Prends une autre variable, ou BREAK pour quitter la boucle.</translation>
    </message>
    <message>
        <source>Nothing runs this module yet. That needs a line CALL(@%1).</source>
        <translation>Rien ne lance encore ce module. Il faut pour cela une ligne CALL(@%1).</translation>
    </message>
    <message>
        <source>“%1” is too many mazes. The width times the height can be %2 at most.</source>
        <translation>«&#xa0;%1&#xa0;» fait trop de labyrinthes. La largeur fois la hauteur peut valoir %2 au plus.</translation>
    </message>
    <message>
        <source>“%1” is too small: there is no such maze.</source>
        <translation>«&#xa0;%1&#xa0;» est trop petit&#xa0;: un tel labyrinthe n’existe pas.</translation>
    </message>
    <message>
        <source>The program takes too long to be tried on them all.</source>
        <translation>Le programme met trop de temps pour être essayé sur tous.</translation>
    </message>
    <message>
        <source>This is the smallest maze that beats your program.</source>
        <translation>C’est le plus petit labyrinthe qui bat ton programme.</translation>
    </message>
    <message>
        <source>In this task it must not bump at all.</source>
        <translation>Dans cette mission, il ne doit jamais se cogner.</translation>
    </message>
    <message>
        <source>It got no further.</source>
        <translation>Il n’est pas allé plus loin.</translation>
    </message>
    <message>
        <source>On move %1 the walker turned back. From then on it goes to and fro, and never reaches an exit.</source>
        <translation>Au coup %1, le marcheur a fait demi-tour. Ensuite il va et vient, et n’atteint jamais de sortie.</translation>
    </message>
    <message>
        <source>From move %1 on, the walker makes the same %2 moves over and over, and never reaches an exit.</source>
        <translation>À partir du coup %1, le marcheur refait sans cesse les mêmes %2 coups, et n’atteint jamais de sortie.</translation>
    </message>
    <message numerus="yes">
        <source>This task allows %n move(s), and by then the walker had not reached an exit.</source>
        <translation>
            <numerusform>Cette mission permet %n coup, et le marcheur n’avait alors pas atteint de sortie.</numerusform>
            <numerusform>Cette mission permet %n coups, et le marcheur n’avait alors pas atteint de sortie.</numerusform>
        </translation>
    </message>
    <message>
        <source>The walker took a wrong turn %1, going %2.</source>
        <translation>Le marcheur s’est trompé de chemin %1, en allant vers %2.</translation>
    </message>
    <message>
        <source>on its first move</source>
        <translation>à son premier coup</translation>
    </message>
    <message>
        <source>on move %1</source>
        <translation>au coup %1</translation>
    </message>
    <message>
        <source>north (up)</source>
        <translation>le nord (en haut)</translation>
    </message>
    <message>
        <source>east (right)</source>
        <translation>l’est (à droite)</translation>
    </message>
    <message>
        <source>south (down)</source>
        <translation>le sud (en bas)</translation>
    </message>
    <message>
        <source>west (left)</source>
        <translation>l’ouest (à gauche)</translation>
    </message>
    <message>
        <source>The walker bumped into a locked door %1, going %2.</source>
        <translation>Le marcheur a heurté une porte verrouillée %1, en allant vers %2.</translation>
    </message>
    <message>
        <source>The walker bumped into the wall %1, going %2.</source>
        <translation>Le marcheur a heurté le mur %1, en allant vers %2.</translation>
    </message>
    <message>
        <source>The walker could not set off.</source>
        <translation>Le marcheur n’a pas pu partir.</translation>
    </message>
    <message numerus="yes">
        <source>The program stopped after %n move(s).</source>
        <translation>
            <numerusform>Le programme s’est arrêté après %n coup.</numerusform>
            <numerusform>Le programme s’est arrêté après %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Anything but 0 means true, so the lines inside run.</source>
        <translation>Tout sauf 0 veut dire vrai, donc les lignes à l’intérieur s’exécutent.</translation>
    </message>
    <message>
        <source>0 means false, so the lines inside are skipped.</source>
        <translation>0 veut dire faux, donc les lignes à l’intérieur sont sautées.</translation>
    </message>
    <message>
        <source>To ask for every maze, write “%1”. The kinds are: %2.</source>
        <translation>Pour demander tous les labyrinthes, écris «&#xa0;%1&#xa0;». Les types sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Maze has no %1, and says this in another way.</source>
        <translation>Maze n’a pas de %1, et le dit autrement.</translation>
    </message>
    <message>
        <source>Maze needs no FOREVER or WHILE TRUE: after every move, the program starts again from the top. Leave this line out.</source>
        <translation>Maze n’a pas besoin de FOREVER ni de WHILE TRUE&#xa0;: après chaque coup, le programme recommence en haut. Enlève cette ligne.</translation>
    </message>
    <message>
        <source>MAZE.CAN_MOVE and MAZE.CELL are lists with an element for each side. Square brackets pick one.</source>
        <translation>MAZE.CAN_MOVE et MAZE.CELL sont des listes avec un élément par côté. Les crochets en choisissent un.</translation>
    </message>
    <message>
        <source>%1 needs round brackets.</source>
        <translation>%1 a besoin de parenthèses.</translation>
    </message>
    <message>
        <source>A move is MAZE.MOVE, with one direction in round brackets. It goes one cell.</source>
        <translation>Un coup s’écrit MAZE.MOVE, avec une direction entre parenthèses. Il avance d’une case.</translation>
    </message>
    <message>
        <source>A block ends with the word that belongs to it: ENDIF, ENDWHILE or ENDREP.</source>
        <translation>Un bloc finit par le mot qui lui correspond&#xa0;: ENDIF, ENDWHILE ou ENDREP.</translation>
    </message>
    <message>
        <source>Maze has no %1 here. The lines inside a block simply follow, and a word such as ENDIF closes it.</source>
        <translation>Maze n’a pas de %1 ici. Les lignes d’un bloc suivent simplement, et un mot comme ENDIF le ferme.</translation>
    </message>
    <message>
        <source>Maze has no %1. REPEAT 4 runs the lines up to ENDREP four times. With i = 4 and REPEAT i, i counts from 3 down to 0.</source>
        <translation>Maze n’a pas de %1. REPEAT 4 exécute quatre fois les lignes jusqu’à ENDREP. Avec i = 4 et REPEAT i, i compte de 3 à 0.</translation>
    </message>
    <message>
        <source>To multiply, Maze needs a * here.</source>
        <translation>Pour multiplier, Maze a besoin d’un * ici.</translation>
    </message>
    <message>
        <source>Maze picks by chance with ~=. x ~= 4 gives x one of the numbers 0 to 3.</source>
        <translation>Maze tire au hasard avec ~=. x ~= 4 donne à x l’un des nombres de 0 à 3.</translation>
    </message>
    <message>
        <source>A comment starts with #.</source>
        <translation>Un commentaire commence par #.</translation>
    </message>
    <message>
        <source>Maze has no %1. A module starts with its name, below the main program, and CALL runs it.</source>
        <translation>Maze n’a pas de %1. Un module commence par son nom, sous le programme principal, et CALL le lance.</translation>
    </message>
    <message>
        <source>Maze has nothing to import: all its words are always there. Leave this line out.</source>
        <translation>Maze n’a rien à importer&#xa0;: tous ses mots sont toujours là. Enlève cette ligne.</translation>
    </message>
    <message>
        <source>Maze needs no %1: the program starts at its first line. Leave this line out.</source>
        <translation>Maze n’a pas besoin de %1&#xa0;: le programme commence à sa première ligne. Enlève cette ligne.</translation>
    </message>
    <message>
        <source>Maze has no %1. After every move, the program starts again from the top by itself. WHILE and REPEAT make other loops.</source>
        <translation>Maze n’a pas de %1. Après chaque coup, le programme recommence tout seul en haut. WHILE et REPEAT font d’autres boucles.</translation>
    </message>
    <message>
        <source>The walker does not turn: each move says which way it goes, as in MAZE.MOVE(MAZE.INDEX_EAST).</source>
        <translation>Le marcheur ne tourne pas&#xa0;: chaque coup dit où il va, comme dans MAZE.MOVE(MAZE.INDEX_EAST).</translation>
    </message>
    <message>
        <source>Maze has no UNTIL. WHILE NOT goes round until its test is true, and ENDWHILE closes it.</source>
        <translation>Maze n’a pas de UNTIL. WHILE NOT répète jusqu’à ce que sa condition soit vraie, et ENDWHILE le ferme.</translation>
    </message>
    <message>
        <source>REPEAT needs to know how often, as in REPEAT 4.</source>
        <translation>REPEAT doit savoir combien de fois, comme dans REPEAT 4.</translation>
    </message>
    <message>
        <source>Maze has no %1 here. Put what follows in a line of its own, and close the block below it.</source>
        <translation>Maze n’a pas de %1 ici. Mets la suite sur sa propre ligne, et ferme le bloc en dessous.</translation>
    </message>
    <message>
        <source>A dot joins MAZE to the word after it.</source>
        <translation>Un point relie MAZE au mot qui suit.</translation>
    </message>
    <message>
        <source>This is a value, and needs no brackets.</source>
        <translation>C’est une valeur, qui n’a pas besoin de parenthèses.</translation>
    </message>
    <message>
        <source>The directions are MAZE.INDEX_NORTH (up), MAZE.INDEX_EAST (right), MAZE.INDEX_SOUTH (down) and MAZE.INDEX_WEST (left).</source>
        <translation>Les directions sont MAZE.INDEX_NORTH (haut), MAZE.INDEX_EAST (droite), MAZE.INDEX_SOUTH (bas) et MAZE.INDEX_WEST (gauche).</translation>
    </message>
    <message>
        <source>The = comes second in &lt;= and &gt;=.</source>
        <translation>Dans &lt;= et &gt;=, le = vient en second.</translation>
    </message>
    <message>
        <source>Maze multiplies with a *, and not with an x.</source>
        <translation>Maze multiplie avec *, pas avec x.</translation>
    </message>
    <message>
        <source>%1 Try: %2</source>
        <translation>%1 Essaie&#xa0;: %2</translation>
    </message>
    <message>
        <source>No block is open that this could close. Leave this line out.</source>
        <translation>Aucun bloc n’est ouvert que ceci pourrait fermer. Enlève cette ligne.</translation>
    </message>
    <message>
        <source>Maze has no %1. Write 1 for true, and 0 for false.</source>
        <translation>Maze n’a pas de %1. Écris 1 pour vrai et 0 pour faux.</translation>
    </message>
    <message>
        <source>Maze needs no FOREVER: after every move, the program starts again from the top. Leave out this line and its ENDREP.</source>
        <translation>Maze n’a pas besoin de FOREVER&#xa0;: après chaque coup, le programme recommence en haut. Enlève cette ligne et son ENDREP.</translation>
    </message>
    <message>
        <source>“%1” has no value. That direction is written %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de valeur. Cette direction s’écrit %2.</translation>
    </message>
    <message>
        <source>Insert %1</source>
        <translation>Insérer %1</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>Enlever cette ligne</translation>
    </message>
    <message>
        <source>Maze has no command “%1”. If it is a variable, an = must follow it.</source>
        <translation>Maze n’a pas de commande «&#xa0;%1&#xa0;». Si c’est une variable, un = doit la suivre.</translation>
    </message>
    <message>
        <source>Each side of OR needs a whole test of its own.</source>
        <translation>Chaque côté de OR a besoin de sa propre condition complète.</translation>
    </message>
    <message>
        <source>This is a list. Square brackets pick one of its elements.</source>
        <translation>C’est une liste. Les crochets choisissent l’un de ses éléments.</translation>
    </message>
    <message>
        <source>Look for a loop that never ends.</source>
        <translation>Cherche une boucle qui ne finit jamais.</translation>
    </message>
    <message>
        <source>This list has no [%1]. The number between [ and ] can be 0 to %2.</source>
        <translation>Cette liste n’a pas de [%1]. Le nombre entre [ et ] peut aller de 0 à %2.</translation>
    </message>
    <message>
        <source>On move %1 the walker had a key, but turned away from the locked door. It goes round in a circle, and never reaches an exit.</source>
        <translation>Au coup %1, le marcheur avait une clé, mais il s’est détourné de la porte verrouillée. Il tourne en rond, et n’atteint jamais de sortie.</translation>
    </message>
    <message>
        <source>“%1” has no value yet. Set it first, as in %1 = 0.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas encore de valeur. Donne-lui-en une d’abord, comme dans %1 = 0.</translation>
    </message>
    <message>
        <source>Line %1 takes an element out of a list, but does not keep it. To keep it, write %2 = %3.</source>
        <translation>La ligne %1 retire un élément d’une liste, mais ne le garde pas. Pour le garder, écris %2 = %3.</translation>
    </message>
    <message>
        <source>Each module has its own variables.</source>
        <translation>Chaque module a ses propres variables.</translation>
    </message>
    <message>
        <source>“%1” is never given a value.</source>
        <translation>«&#xa0;%1&#xa0;» ne reçoit jamais de valeur.</translation>
    </message>
    <message>
        <source>This line can never run. The %1 in line %2 always jumps away before it.</source>
        <translation>Cette ligne ne sera jamais exécutée. Le %1 de la ligne %2 saute toujours ailleurs avant elle.</translation>
    </message>
    <message>
        <source>%1 is a side or -1, not a yes or no. Every number but 0 counts as true, even -1. Compare it with a side, or write %1 &lt;&gt; -1.</source>
        <translation>%1 est un côté ou -1, pas un oui ou un non. Tout nombre sauf 0 compte comme vrai, même -1. Compare-le à un côté, ou écris %1 &lt;&gt; -1.</translation>
    </message>
    <message>
        <source>This CALL wants a value, but the module ended without giving one. Every way through it must reach a RETURN with a value, such as RETURN(1).</source>
        <translation>Ce CALL attend une valeur, mais le module s’est terminé sans en donner. Chacun de ses chemins doit mener à un RETURN avec une valeur, comme RETURN(1).</translation>
    </message>
    <message numerus="yes">
        <source>A CALL needs one variable for each value that the module returns. It gave %n value(s), but the number of variables here is %1.</source>
        <translation>
            <numerusform>Un CALL demande une variable pour chaque valeur que le module renvoie. Il a renvoyé %n valeur, mais ici le nombre de variables est %1.</numerusform>
            <numerusform>Un CALL demande une variable pour chaque valeur que le module renvoie. Il a renvoyé %n valeurs, mais ici le nombre de variables est %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Does the test of the WHILE in line %1 ever become false?</source>
        <translation>Le test du WHILE de la ligne %1 devient-il faux un jour&#xa0;?</translation>
    </message>
    <message>
        <source>Is there a loop that never ends?</source>
        <translation>Y a-t-il une boucle sans fin&#xa0;?</translation>
    </message>
    <message>
        <source>“%1” is empty, so there is nothing to remove. Does the program take out more than it puts in? IF %1 IS EMPTY tests for that.</source>
        <translation>«&#xa0;%1&#xa0;» est vide&#xa0;: il n’y a rien à enlever. Le programme en retire-t-il plus qu’il n’en met&#xa0;? IF %1 IS EMPTY permet de le tester.</translation>
    </message>
    <message>
        <source>The program has taken 1,000,000 steps without a move.</source>
        <translation>Le programme a fait 1 000 000 de pas sans jouer de coup.</translation>
    </message>
    <message>
        <source>It could not go on in line %1: %2</source>
        <translation>Impossible de continuer à la ligne %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 cannot be part of an expression. Give it a line of its own, as in d = %2.POP() or %2.PUSH(d).</source>
        <translation>%1 ne peut pas faire partie d’une expression. Donne-lui sa propre ligne, comme dans d = %2.POP() ou %2.PUSH(d).</translation>
    </message>
    <message numerus="yes">
        <source>It went on to bump more often than this task allows, which is %n time(s).</source>
        <translation>
            <numerusform>Il s’est ensuite cogné plus souvent que cette mission ne le permet, c’est-à-dire plus de %n fois.</numerusform>
            <numerusform>Il s’est ensuite cogné plus souvent que cette mission ne le permet, c’est-à-dire plus de %n fois.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tenprint::why::Narrator</name>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 vaut %2.</translation>
    </message>
    <message>
        <source>%1 made it %2.</source>
        <translation>%1 en a fait %2.</translation>
    </message>
    <message>
        <source>Machine code made it %1.</source>
        <translation>Du code machine en a fait %1.</translation>
    </message>
    <message>
        <source>It became %1 while the C64 was at READY.</source>
        <translation>C’est devenu %1 pendant que le C64 était à READY.</translation>
    </message>
    <message>
        <source>You changed this in the debugger: %1, to %2.</source>
        <translation>Tu as changé ceci dans le débogueur&#xa0;: %1, en %2.</translation>
    </message>
    <message>
        <source>The run has only come as far as %1, and not to line %2.</source>
        <translation>L’exécution n’est allée que jusqu’à %1, et pas jusqu’à la ligne %2.</translation>
    </message>
    <message>
        <source>The run came to %1, and never went on from there to line %2.</source>
        <translation>L’exécution est arrivée à %1, et n’a jamais continué de là vers la ligne %2.</translation>
    </message>
    <message>
        <source>A line that was typed at READY. had a part in it.</source>
        <translation>Une ligne tapée à READY. y a joué un rôle.</translation>
    </message>
    <message>
        <source>The run stopped at %1.</source>
        <translation>L’exécution s’est arrêtée à %1.</translation>
    </message>
    <message>
        <source>The value was read from %1.</source>
        <translation>La valeur a été lue dans %1.</translation>
    </message>
    <message>
        <source>%1 called the lines that did it.</source>
        <translation>%1 a appelé les lignes qui l’ont fait.</translation>
    </message>
    <message>
        <source>the screen or memory</source>
        <translation>l’écran ou la mémoire</translation>
    </message>
    <message>
        <source>%1 would change %2, but it never ran.</source>
        <translation>%1 changerait %2, mais n’a jamais tourné.</translation>
    </message>
    <message>
        <source>%1 would change %2, but it did not run in time.</source>
        <translation>%1 changerait %2, mais n’a pas tourné à temps.</translation>
    </message>
    <message numerus="yes">
        <source>%1 chose another way %n time(s).</source>
        <translation>
            <numerusform>%1 a choisi un autre chemin %n fois.</numerusform>
            <numerusform>%1 a choisi un autre chemin %n fois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 kept the loop going %n time(s).</source>
        <translation>
            <numerusform>%1 a fait continuer la boucle %n fois.</numerusform>
            <numerusform>%1 a fait continuer la boucle %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 ended the loop.</source>
        <translation>%1 a terminé la boucle.</translation>
    </message>
    <message>
        <source>The test %1 was true%2.</source>
        <translation>Le test %1 était vrai%2.</translation>
    </message>
    <message>
        <source>The test %1 was false%2.</source>
        <translation>Le test %1 était faux%2.</translation>
    </message>
    <message numerus="yes">
        <source>The test %1 was true all %n time(s).</source>
        <translation>
            <numerusform>Le test %1 était vrai chaque fois, %n fois en tout.</numerusform>
            <numerusform>Le test %1 était vrai chaque fois, %n fois en tout.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The test %1 was true the last %n time(s).</source>
        <translation>
            <numerusform>Le test %1 était vrai à la fin, %n fois.</numerusform>
            <numerusform>Le test %1 était vrai à la fin, %n fois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The test %1 was false all %n time(s).</source>
        <translation>
            <numerusform>Le test %1 était faux chaque fois, %n fois en tout.</numerusform>
            <numerusform>Le test %1 était faux chaque fois, %n fois en tout.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The test %1 was false the last %n time(s).</source>
        <translation>
            <numerusform>Le test %1 était faux à la fin, %n fois.</numerusform>
            <numerusform>Le test %1 était faux à la fin, %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>The closest was %1.</source>
        <translation>Le plus proche était %1.</translation>
    </message>
    <message>
        <source>%1 chose the way.</source>
        <translation>%1 a choisi le chemin.</translation>
    </message>
    <message>
        <source>That let line %1 run.</source>
        <translation>C’est ce qui a fait tourner la ligne %1.</translation>
    </message>
    <message>
        <source>Chance had a part in it.</source>
        <translation>Le hasard y a joué un rôle.</translation>
    </message>
    <message>
        <source>It came from the keyboard.</source>
        <translation>Cela venait du clavier.</translation>
    </message>
    <message>
        <source>It read the clock.</source>
        <translation>L’horloge a été lue.</translation>
    </message>
    <message>
        <source>Nothing had given %1 a value yet.</source>
        <translation>Rien n’avait encore donné de valeur à %1.</translation>
    </message>
    <message>
        <source>%1 was %2</source>
        <translation>%1 valait %2</translation>
    </message>
    <message numerus="yes">
        <source>It added to %1 %n time(s).</source>
        <translation>
            <numerusform>%1 a ainsi augmenté %n fois.</numerusform>
            <numerusform>%1 a ainsi augmenté %n fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cleared all variables.</source>
        <translation>%1 a effacé toutes les variables.</translation>
    </message>
    <message>
        <source>%1 made the move.</source>
        <translation>%1 a joué le coup.</translation>
    </message>
    <message>
        <source>%1 defined the function.</source>
        <translation>%1 a défini la fonction.</translation>
    </message>
    <message>
        <source>%1 gave the result back.</source>
        <translation>%1 a renvoyé le résultat.</translation>
    </message>
    <message>
        <source>%1 made the array, with nothing in it.</source>
        <translation>%1 a créé le tableau, encore vide.</translation>
    </message>
    <message>
        <source>%1 ran.</source>
        <translation>%1 a tourné.</translation>
    </message>
    <message>
        <source>%1 set %2 to %3.</source>
        <translation>%1 a mis %2 à %3.</translation>
    </message>
    <message>
        <source>%1 put %2 at address %3.</source>
        <translation>%1 a mis %2 à l’adresse %3.</translation>
    </message>
    <message>
        <source>%1 printed it.</source>
        <translation>%1 l’a affiché.</translation>
    </message>
    <message>
        <source>%1 put %2 in column %3, row %4.</source>
        <translation>%1 a mis %2 en colonne %3, ligne %4.</translation>
    </message>
    <message>
        <source>%1 starts the program again from the top, so the run never came to line %2.</source>
        <translation>%1 relance le programme depuis le début, donc l’exécution n’a jamais atteint la ligne %2.</translation>
    </message>
    <message>
        <source>Then line %1 made a move, and a move starts the program again from the top.</source>
        <translation>Puis la ligne %1 a joué un coup, et un coup relance le programme depuis le début.</translation>
    </message>
    <message numerus="yes">
        <source>It ran %n time(s), but %1 is still what it was before the first.</source>
        <translation>
            <numerusform>Cela s’est exécuté %n fois, mais %1 vaut toujours ce qu’il valait avant la première.</numerusform>
            <numerusform>Cela s’est exécuté %n fois, mais %1 vaut toujours ce qu’il valait avant la première.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It ran %n time(s), and the last time it left %1 as it was.</source>
        <translation>
            <numerusform>Cela s’est exécuté %n fois, et la dernière fois %1 n’a pas changé.</numerusform>
            <numerusform>Cela s’est exécuté %n fois, et la dernière fois %1 n’a pas changé.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It set %1 %n time(s).</source>
        <translation>
            <numerusform>%1 a ainsi reçu une valeur %n fois.</numerusform>
            <numerusform>%1 a ainsi reçu une valeur %n fois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It made %1 smaller %n time(s).</source>
        <translation>
            <numerusform>%1 a ainsi diminué %n fois.</numerusform>
            <numerusform>%1 a ainsi diminué %n fois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It ran %n time(s).</source>
        <translation>
            <numerusform>Cela s’est exécuté %n fois.</numerusform>
            <numerusform>Cela s’est exécuté %n fois.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It ran %1 times, and %n of those count here.</source>
        <translation>
            <numerusform>Cela s’est exécuté %1 fois, dont %n compte ici.</numerusform>
            <numerusform>Cela s’est exécuté %1 fois, dont %n comptent ici.</numerusform>
        </translation>
    </message>
</context>
</TS>
