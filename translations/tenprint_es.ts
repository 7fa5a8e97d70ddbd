<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES" sourcelanguage="en_US">
<context>
    <name>Addresses</name>
    <message>
        <source>Processor port: directions</source>
        <translation>Puerto del procesador: entrada o salida</translation>
    </message>
    <message>
        <source>Processor port: which ROMs are switched in</source>
        <translation>Puerto del procesador: qué ROM están activas</translation>
    </message>
    <message>
        <source>Address of the last POKE, PEEK or SYS</source>
        <translation>Dirección del último POKE, PEEK o SYS</translation>
    </message>
    <message>
        <source>Pointer to the BASIC program</source>
        <translation>Puntero al programa BASIC</translation>
    </message>
    <message>
        <source>Pointer to the variables</source>
        <translation>Puntero a las variables</translation>
    </message>
    <message>
        <source>Pointer to the arrays</source>
        <translation>Puntero a las matrices</translation>
    </message>
    <message>
        <source>Pointer to the end of the arrays</source>
        <translation>Puntero al final de las matrices</translation>
    </message>
    <message>
        <source>Pointer to the strings</source>
        <translation>Puntero a las cadenas</translation>
    </message>
    <message>
        <source>Pointer to the end of BASIC&apos;s memory</source>
        <translation>Puntero al final de la memoria de BASIC</translation>
    </message>
    <message>
        <source>Number of the BASIC line that is running</source>
        <translation>Número de la línea BASIC en ejecución</translation>
    </message>
    <message>
        <source>Number of the DATA line being read</source>
        <translation>Número de la línea DATA que se está leyendo</translation>
    </message>
    <message>
        <source>Pointer to the next DATA item</source>
        <translation>Puntero al siguiente dato de DATA</translation>
    </message>
    <message>
        <source>Floating-point accumulator</source>
        <translation>Acumulador de coma flotante</translation>
    </message>
    <message>
        <source>Floating-point argument</source>
        <translation>Argumento de coma flotante</translation>
    </message>
    <message>
        <source>Pointer to the BASIC text that is running</source>
        <translation>Puntero al texto BASIC en ejecución</translation>
    </message>
    <message>
        <source>CHRGET: reads BASIC&apos;s next character</source>
        <translation>CHRGET: lee el siguiente carácter de BASIC</translation>
    </message>
    <message>
        <source>Seed of RND</source>
        <translation>Semilla de RND</translation>
    </message>
    <message>
        <source>Status of input and output (ST)</source>
        <translation>Estado de entrada y salida (ST)</translation>
    </message>
    <message>
        <source>RUN/STOP key: 127 while it is down</source>
        <translation>Tecla RUN/STOP: 127 mientras está pulsada</translation>
    </message>
    <message>
        <source>Clock (TI)</source>
        <translation>Reloj (TI)</translation>
    </message>
    <message>
        <source>Device last used</source>
        <translation>Último dispositivo usado</translation>
    </message>
    <message>
        <source>Key that is down: 64 for none</source>
        <translation>Tecla pulsada: 64 si no hay ninguna</translation>
    </message>
    <message>
        <source>Number of keys in the keyboard buffer</source>
        <translation>Número de teclas en el búfer del teclado</translation>
    </message>
    <message>
        <source>Reverse printing</source>
        <translation>Impresión invertida</translation>
    </message>
    <message>
        <source>Cursor: 0 while it blinks</source>
        <translation>Cursor: 0 mientras parpadea</translation>
    </message>
    <message>
        <source>Pointer to the cursor&apos;s line</source>
        <translation>Puntero a la línea del cursor</translation>
    </message>
    <message>
        <source>Cursor column</source>
        <translation>Columna del cursor</translation>
    </message>
    <message>
        <source>Quote mode</source>
        <translation>Modo de comillas</translation>
    </message>
    <message>
        <source>Cursor row</source>
        <translation>Fila del cursor</translation>
    </message>
    <message>
        <source>Links between screen rows</source>
        <translation>Enlaces entre filas de la pantalla</translation>
    </message>
    <message>
        <source>Pointer to the colors of the cursor&apos;s line</source>
        <translation>Puntero a los colores de la línea del cursor</translation>
    </message>
    <message>
        <source>Free for programs</source>
        <translation>Libre para programas</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pila</translation>
    </message>
    <message>
        <source>Line typed for BASIC or INPUT</source>
        <translation>Línea escrita para BASIC o INPUT</translation>
    </message>
    <message>
        <source>Keyboard buffer</source>
        <translation>Búfer del teclado</translation>
    </message>
    <message>
        <source>Text color</source>
        <translation>Color del texto</translation>
    </message>
    <message>
        <source>Page of the screen that PRINT uses</source>
        <translation>Página de la pantalla que usa PRINT</translation>
    </message>
    <message>
        <source>Which keys repeat</source>
        <translation>Qué teclas se repiten</translation>
    </message>
    <message>
        <source>SHIFT, Commodore and CTRL keys</source>
        <translation>Teclas SHIFT, Commodore y CTRL</translation>
    </message>
    <message>
        <source>Vector: BASIC error</source>
        <translation>Vector: error de BASIC</translation>
    </message>
    <message>
        <source>Vector: BASIC prompt</source>
        <translation>Vector: espera de órdenes de BASIC</translation>
    </message>
    <message>
        <source>Vector: tokenize a line</source>
        <translation>Vector: convertir una línea en tokens</translation>
    </message>
    <message>
        <source>Vector: list a keyword</source>
        <translation>Vector: listar una palabra clave</translation>
    </message>
    <message>
        <source>Vector: next statement</source>
        <translation>Vector: siguiente sentencia</translation>
    </message>
    <message>
        <source>Vector: next operand</source>
        <translation>Vector: siguiente operando</translation>
    </message>
    <message>
        <source>A register for SYS</source>
        <translation>Registro A para SYS</translation>
    </message>
    <message>
        <source>X register for SYS</source>
        <translation>Registro X para SYS</translation>
    </message>
    <message>
        <source>Y register for SYS</source>
        <translation>Registro Y para SYS</translation>
    </message>
    <message>
        <source>Status register for SYS</source>
        <translation>Registro de estado para SYS</translation>
    </message>
    <message>
        <source>Jump to USR</source>
        <translation>Salto a USR</translation>
    </message>
    <message>
        <source>Vector: interrupt (IRQ)</source>
        <translation>Vector: interrupción (IRQ)</translation>
    </message>
    <message>
        <source>Vector: BRK</source>
        <translation>Vector: BRK</translation>
    </message>
    <message>
        <source>Vector: non-maskable interrupt (NMI)</source>
        <translation>Vector: interrupción no enmascarable (NMI)</translation>
    </message>
    <message>
        <source>Vector: print a character</source>
        <translation>Vector: imprimir un carácter</translation>
    </message>
    <message>
        <source>Vector: check RUN/STOP</source>
        <translation>Vector: comprobar RUN/STOP</translation>
    </message>
    <message>
        <source>Vectors: input and output</source>
        <translation>Vectores: entrada y salida</translation>
    </message>
    <message>
        <source>Tape buffer, free for programs</source>
        <translation>Búfer de la cinta, libre para programas</translation>
    </message>
    <message>
        <source>Processor&apos;s vector: NMI</source>
        <translation>Vector del procesador: NMI</translation>
    </message>
    <message>
        <source>Processor&apos;s vector: reset</source>
        <translation>Vector del procesador: reinicio</translation>
    </message>
    <message>
        <source>Processor&apos;s vector: IRQ and BRK</source>
        <translation>Vector del procesador: IRQ y BRK</translation>
    </message>
    <message>
        <source>Sprites: X beyond 255</source>
        <translation>Sprites: X mayor que 255</translation>
    </message>
    <message>
        <source>Video control: vertical scroll, rows, blanking, bitmap</source>
        <translation>Control de video: desplazamiento vertical, filas, apagado, mapa de bits</translation>
    </message>
    <message>
        <source>Raster line</source>
        <translation>Línea de barrido</translation>
    </message>
    <message>
        <source>Light pen</source>
        <translation>Lápiz óptico</translation>
    </message>
    <message>
        <source>Sprites: on or off</source>
        <translation>Sprites: activados o no</translation>
    </message>
    <message>
        <source>Video control: horizontal scroll, columns, multicolor</source>
        <translation>Control de video: desplazamiento horizontal, columnas, multicolor</translation>
    </message>
    <message>
        <source>Sprites: double height</source>
        <translation>Sprites: doble altura</translation>
    </message>
    <message>
        <source>Where the screen and the characters are</source>
        <translation>Dónde están la pantalla y los caracteres</translation>
    </message>
    <message>
        <source>Video interrupts that have happened</source>
        <translation>Interrupciones de video ocurridas</translation>
    </message>
    <message>
        <source>Video interrupts that are allowed</source>
        <translation>Interrupciones de video permitidas</translation>
    </message>
    <message>
        <source>Sprites: behind the text</source>
        <translation>Sprites: detrás del texto</translation>
    </message>
    <message>
        <source>Sprites: multicolor</source>
        <translation>Sprites: multicolor</translation>
    </message>
    <message>
        <source>Sprites: double width</source>
        <translation>Sprites: doble ancho</translation>
    </message>
    <message>
        <source>Sprites that have hit a sprite</source>
        <translation>Sprites que chocaron con un sprite</translation>
    </message>
    <message>
        <source>Sprites that have hit the text</source>
        <translation>Sprites que chocaron con el texto</translation>
    </message>
    <message>
        <source>Border color</source>
        <translation>Color del borde</translation>
    </message>
    <message>
        <source>Background color</source>
        <translation>Color del fondo</translation>
    </message>
    <message>
        <source>Extra background color</source>
        <translation>Color de fondo adicional</translation>
    </message>
    <message>
        <source>Sprites: shared color</source>
        <translation>Sprites: color compartido</translation>
    </message>
    <message>
        <source>Sound filter: cutoff frequency</source>
        <translation>Filtro de sonido: frecuencia de corte</translation>
    </message>
    <message>
        <source>Sound filter: resonance and voices</source>
        <translation>Filtro de sonido: resonancia y voces</translation>
    </message>
    <message>
        <source>Sound volume and filter mode</source>
        <translation>Volumen del sonido y modo del filtro</translation>
    </message>
    <message>
        <source>Paddle</source>
        <translation>Mando giratorio (paddle)</translation>
    </message>
    <message>
        <source>Voice 3: waveform now</source>
        <translation>Voz 3: onda actual</translation>
    </message>
    <message>
        <source>Voice 3: loudness now</source>
        <translation>Voz 3: volumen actual</translation>
    </message>
    <message>
        <source>Joystick 2 and keyboard columns</source>
        <translation>Joystick 2 y columnas del teclado</translation>
    </message>
    <message>
        <source>Joystick 1 and keyboard rows</source>
        <translation>Joystick 1 y filas del teclado</translation>
    </message>
    <message>
        <source>Video bank and serial bus</source>
        <translation>Banco de video y bus serie</translation>
    </message>
    <message>
        <source>User port</source>
        <translation>Puerto de usuario</translation>
    </message>
    <message>
        <source>Voice %1: frequency</source>
        <translation>Voz %1: frecuencia</translation>
    </message>
    <message>
        <source>Voice %1: pulse width</source>
        <translation>Voz %1: ancho de pulso</translation>
    </message>
    <message>
        <source>Voice %1: waveform and gate</source>
        <translation>Voz %1: forma de onda y puerta</translation>
    </message>
    <message>
        <source>Voice %1: attack and decay</source>
        <translation>Voz %1: ataque y caída</translation>
    </message>
    <message>
        <source>Voice %1: sustain and release</source>
        <translation>Voz %1: sostenimiento y relajación</translation>
    </message>
    <message>
        <source>CIA %1: port directions</source>
        <translation>CIA %1: entrada o salida de los puertos</translation>
    </message>
    <message>
        <source>CIA %1: timer A</source>
        <translation>CIA %1: temporizador A</translation>
    </message>
    <message>
        <source>CIA %1: timer B</source>
        <translation>CIA %1: temporizador B</translation>
    </message>
    <message>
        <source>CIA %1: time of day</source>
        <translation>CIA %1: hora del día</translation>
    </message>
    <message>
        <source>CIA %1: serial data</source>
        <translation>CIA %1: datos en serie</translation>
    </message>
    <message>
        <source>CIA %1: interrupts</source>
        <translation>CIA %1: interrupciones</translation>
    </message>
    <message>
        <source>CIA %1: control of timer A</source>
        <translation>CIA %1: control del temporizador A</translation>
    </message>
    <message>
        <source>CIA %1: control of timer B</source>
        <translation>CIA %1: control del temporizador B</translation>
    </message>
    <message>
        <source>BASIC: print READY. and wait</source>
        <translation>BASIC: imprimir READY. y esperar</translation>
    </message>
    <message>
        <source>BASIC: run the next statement</source>
        <translation>BASIC: ejecutar la siguiente sentencia</translation>
    </message>
    <message>
        <source>BASIC: PRINT</source>
        <translation>BASIC: PRINT</translation>
    </message>
    <message>
        <source>BASIC: start a new line</source>
        <translation>BASIC: empezar una línea nueva</translation>
    </message>
    <message>
        <source>BASIC: print the text at A and Y</source>
        <translation>BASIC: imprimir el texto al que apuntan A e Y</translation>
    </message>
    <message>
        <source>BASIC: read a number</source>
        <translation>BASIC: leer un número</translation>
    </message>
    <message>
        <source>BASIC: read an expression</source>
        <translation>BASIC: leer una expresión</translation>
    </message>
    <message>
        <source>BASIC: skip a comma</source>
        <translation>BASIC: saltar una coma</translation>
    </message>
    <message>
        <source>BASIC: find a variable</source>
        <translation>BASIC: buscar una variable</translation>
    </message>
    <message>
        <source>BASIC: number to A and Y</source>
        <translation>BASIC: de número a A e Y</translation>
    </message>
    <message>
        <source>BASIC: A and Y to a number</source>
        <translation>BASIC: de A e Y a número</translation>
    </message>
    <message>
        <source>BASIC: Y to a number</source>
        <translation>BASIC: de Y a número</translation>
    </message>
    <message>
        <source>BASIC: read a byte into X</source>
        <translation>BASIC: leer un byte y ponerlo en X</translation>
    </message>
    <message>
        <source>BASIC: number to an address</source>
        <translation>BASIC: de número a dirección</translation>
    </message>
    <message>
        <source>BASIC: print the number in A and X</source>
        <translation>BASIC: imprimir el número de A y X</translation>
    </message>
    <message>
        <source>Move the cursor to row X, column Y</source>
        <translation>Llevar el cursor a la fila X, columna Y</translation>
    </message>
    <message>
        <source>Clear the screen</source>
        <translation>Borrar la pantalla</translation>
    </message>
    <message>
        <source>Move the cursor home</source>
        <translation>Llevar el cursor al inicio</translation>
    </message>
    <message>
        <source>Update the cursor&apos;s pointers</source>
        <translation>Actualizar los punteros del cursor</translation>
    </message>
    <message>
        <source>Scroll the screen</source>
        <translation>Desplazar la pantalla</translation>
    </message>
    <message>
        <source>Clear row X</source>
        <translation>Borrar la fila X</translation>
    </message>
    <message>
        <source>The usual interrupt: clock, cursor and keyboard</source>
        <translation>La interrupción habitual: reloj, cursor y teclado</translation>
    </message>
    <message>
        <source>End an interrupt</source>
        <translation>Terminar una interrupción</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reinicio</translation>
    </message>
    <message>
        <source>Start of a non-maskable interrupt</source>
        <translation>Inicio de una interrupción no enmascarable</translation>
    </message>
    <message>
        <source>Start of an interrupt</source>
        <translation>Inicio de una interrupción</translation>
    </message>
    <message>
        <source>CINT: set up the screen</source>
        <translation>CINT: preparar la pantalla</translation>
    </message>
    <message>
        <source>IOINIT: set up the chips</source>
        <translation>IOINIT: preparar los chips</translation>
    </message>
    <message>
        <source>RESTOR: reset the vectors</source>
        <translation>RESTOR: restablecer los vectores</translation>
    </message>
    <message>
        <source>SCNKEY: scan the keyboard</source>
        <translation>SCNKEY: explorar el teclado</translation>
    </message>
    <message>
        <source>READST: read the status</source>
        <translation>READST: leer el estado</translation>
    </message>
    <message>
        <source>SETLFS: choose a file and a device</source>
        <translation>SETLFS: elegir un archivo y un dispositivo</translation>
    </message>
    <message>
        <source>SETNAM: choose a file name</source>
        <translation>SETNAM: elegir un nombre de archivo</translation>
    </message>
    <message>
        <source>OPEN: open a file</source>
        <translation>OPEN: abrir un archivo</translation>
    </message>
    <message>
        <source>CLOSE: close a file</source>
        <translation>CLOSE: cerrar un archivo</translation>
    </message>
    <message>
        <source>CHKIN: read from a file</source>
        <translation>CHKIN: leer de un archivo</translation>
    </message>
    <message>
        <source>CHKOUT: write to a file</source>
        <translation>CHKOUT: escribir en un archivo</translation>
    </message>
    <message>
        <source>CLRCHN: back to keyboard and screen</source>
        <translation>CLRCHN: volver al teclado y la pantalla</translation>
    </message>
    <message>
        <source>CHRIN: read a character</source>
        <translation>CHRIN: leer un carácter</translation>
    </message>
    <message>
        <source>CHROUT: print the character in A</source>
        <translation>CHROUT: imprimir el carácter de A</translation>
    </message>
    <message>
        <source>LOAD: load a file</source>
        <translation>LOAD: cargar un archivo</translation>
    </message>
    <message>
        <source>SAVE: save a file</source>
        <translation>SAVE: guardar un archivo</translation>
    </message>
    <message>
        <source>SETTIM: set the clock</source>
        <translation>SETTIM: ajustar el reloj</translation>
    </message>
    <message>
        <source>RDTIM: read the clock</source>
        <translation>RDTIM: leer el reloj</translation>
    </message>
    <message>
        <source>STOP: check RUN/STOP</source>
        <translation>STOP: comprobar RUN/STOP</translation>
    </message>
    <message>
        <source>GETIN: get a key</source>
        <translation>GETIN: leer una tecla</translation>
    </message>
    <message>
        <source>CLALL: forget all files</source>
        <translation>CLALL: olvidar todos los archivos</translation>
    </message>
    <message>
        <source>UDTIM: advance the clock</source>
        <translation>UDTIM: avanzar el reloj</translation>
    </message>
    <message>
        <source>SCREEN: size of the screen</source>
        <translation>SCREEN: tamaño de la pantalla</translation>
    </message>
    <message>
        <source>PLOT: read or move the cursor</source>
        <translation>PLOT: leer o mover el cursor</translation>
    </message>
    <message>
        <source>BASIC ROM</source>
        <translation>ROM de BASIC</translation>
    </message>
    <message>
        <source>Character ROM</source>
        <translation>ROM de caracteres</translation>
    </message>
    <message>
        <source>KERNAL ROM</source>
        <translation>ROM del KERNAL</translation>
    </message>
    <message>
        <source>Sprite %1: X position</source>
        <translation>Sprite %1: posición X</translation>
    </message>
    <message>
        <source>Sprite %1: Y position</source>
        <translation>Sprite %1: posición Y</translation>
    </message>
    <message>
        <source>Sprite %1: color</source>
        <translation>Sprite %1: color</translation>
    </message>
    <message>
        <source>Color RAM, row %1, column %2</source>
        <translation>RAM de color, fila %1, columna %2</translation>
    </message>
    <message>
        <source>BASIC strings</source>
        <translation>Cadenas de BASIC</translation>
    </message>
    <message>
        <source>BASIC arrays</source>
        <translation>Matrices de BASIC</translation>
    </message>
    <message>
        <source>BASIC variables</source>
        <translation>Variables de BASIC</translation>
    </message>
    <message>
        <source>BASIC program</source>
        <translation>Programa BASIC</translation>
    </message>
    <message>
        <source>Screen, row %1, column %2</source>
        <translation>Pantalla, fila %1, columna %2</translation>
    </message>
    <message>
        <source>Sprite %1: which shape</source>
        <translation>Sprite %1: qué forma tiene</translation>
    </message>
    <message>
        <source>Address %1: %2</source>
        <translation>Dirección %1: %2</translation>
    </message>
</context>
<context>
    <name>AnalyzeCommand</name>
    <message>
        <source>A .level file, a name such as tenprint:40x25, or a BASIC program</source>
        <translation>Un archivo .level, un nombre como tenprint:40x25 o un programa BASIC</translation>
    </message>
    <message>
        <source>Save the maze as .level, .bas or .png</source>
        <translation>Guarda el laberinto como .level, .bas o .png</translation>
    </message>
    <message>
        <source>Print one JSON object, with every path</source>
        <translation>Muestra un objeto JSON con todos los caminos</translation>
    </message>
    <message>
        <source>The output would replace %1. Give it another name.</source>
        <translation>El resultado reemplazaría %1. Ponle otro nombre.</translation>
    </message>
    <message>
        <source>%1 leaves no diagonals on the screen.</source>
        <translation>%1 no deja diagonales en la pantalla.</translation>
    </message>
    <message>
        <source>%1 is a Maze program, which draws no maze. Give its level instead.</source>
        <translation>%1 es un programa Maze, que no dibuja laberintos. Indica su nivel en su lugar.</translation>
    </message>
    <message>
        <source>Find the paths, loops and solutions of a 10 PRINT maze</source>
        <translation>Busca los caminos, circuitos y soluciones de un laberinto 10 PRINT</translation>
    </message>
</context>
<context>
    <name>AssignmentReader</name>
    <message>
        <source>There is no section “%1”. The sections are: %2.</source>
        <translation>No existe la sección «%1». Las secciones son: %2.</translation>
    </message>
    <message>
        <source>A lesson or assignment begins with the line “%1”.</source>
        <translation>Una lección o una tarea empieza con la línea «%1».</translation>
    </message>
    <message>
        <source>This file needs a newer version of Tenprint.</source>
        <translation>Este archivo necesita una versión más nueva de Tenprint.</translation>
    </message>
    <message>
        <source>“%1” means nothing here. Use one of: %2.</source>
        <translation>«%1» no significa nada aquí. Usa una de estas opciones: %2.</translation>
    </message>
    <message>
        <source>A program&apos;s name cannot hold a folder.</source>
        <translation>El nombre de un programa no puede incluir una carpeta.</translation>
    </message>
    <message>
        <source>There can be at most %1 cases.</source>
        <translation>Puede haber %1 casos como máximo.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>«%1» no es un número entero de %2 a %3.</translation>
    </message>
    <message>
        <source>%1 must have as many hints and cases as the lesson that it translates.</source>
        <translation>%1 debe tener tantas pistas y casos como la lección que traduce.</translation>
    </message>
    <message>
        <source>There can be at most %L1 sections.</source>
        <translation>Puede haber como máximo %L1 secciones.</translation>
    </message>
    <message>
        <source>Another level has the name “%1” already.</source>
        <translation>Ya hay otro nivel que se llama «%1».</translation>
    </message>
    <message>
        <source>A program can have at most %1 files.</source>
        <translation>Un programa puede tener como máximo %1 archivos.</translation>
    </message>
    <message>
        <source>A case can have at most %1 checks.</source>
        <translation>Un caso puede tener como máximo %1 comprobaciones.</translation>
    </message>
    <message>
        <source>Each picture needs a name of its own.</source>
        <translation>Cada imagen necesita un nombre propio.</translation>
    </message>
    <message>
        <source>The picture “%1” is damaged. Its file&apos;s bytes belong here, as base64.</source>
        <translation>La imagen «%1» está dañada. Aquí van los bytes de su archivo, en base64.</translation>
    </message>
    <message>
        <source>There can be at most %L1 pictures, of %L2 bytes each.</source>
        <translation>Puede haber como máximo %L1 imágenes, de %L2 bytes cada una.</translation>
    </message>
    <message>
        <source>There can be at most %1 questions.</source>
        <translation>Puede haber como máximo %1 preguntas.</translation>
    </message>
    <message>
        <source>%1 must have as many questions and choices as the lesson that it translates.</source>
        <translation>%1 debe tener tantas preguntas y opciones como la lección que traduce.</translation>
    </message>
    <message>
        <source>%1 cannot have a starter of its own, because questions about it earn points.</source>
        <translation>%1 no puede tener su propio programa inicial, porque las preguntas sobre él dan puntos.</translation>
    </message>
    <message>
        <source>A choice needs 2 to %1 answers.</source>
        <translation>Una pregunta de opciones necesita de 2 a %1 respuestas.</translation>
    </message>
    <message>
        <source>Exactly one of the answers must be the right one.</source>
        <translation>Exactamente una de las respuestas debe ser la correcta.</translation>
    </message>
    <message>
        <source>A choice needs the words of its question.</source>
        <translation>Una pregunta de opciones necesita su enunciado.</translation>
    </message>
    <message>
        <source>The answers must differ, and have 1 to %1 characters each.</source>
        <translation>Las respuestas deben ser distintas y tener de 1 a %1 caracteres cada una.</translation>
    </message>
    <message>
        <source>Only a question with “%1” has answers to choose from.</source>
        <translation>Solo una pregunta con «%1» tiene respuestas para elegir.</translation>
    </message>
    <message>
        <source>Say what is asked for, as in “%1”.</source>
        <translation>Indica qué se pregunta, como en «%1».</translation>
    </message>
    <message>
        <source>Say which line comes before, as in “%1”.</source>
        <translation>Indica qué línea va antes, como en «%1».</translation>
    </message>
    <message>
        <source>A question can give at most %1 values.</source>
        <translation>Una pregunta puede dar como máximo %1 valores.</translation>
    </message>
</context>
<context>
    <name>Audit</name>
    <message>
        <source>The starter</source>
        <translation>El programa inicial</translation>
    </message>
    <message>
        <source>Your solution fails case %1: %2</source>
        <translation>Tu solución falla en el caso %1: %2</translation>
    </message>
    <message>
        <source>Your solution passes every case.</source>
        <translation>Tu solución supera todos los casos.</translation>
    </message>
    <message numerus="yes">
        <source>But the cases are too weak: %n program(s) without the idea would get full marks too.</source>
        <translation>
            <numerusform>Pero los casos son demasiado débiles: %n programa sin la idea también tendría todos los puntos.</numerusform>
            <numerusform>Pero los casos son demasiado débiles: %n programas sin la idea también tendrían todos los puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So would %n version(s) of it with a slip that another case can catch.</source>
        <translation>
            <numerusform>También los supera %n versión con un descuido que otro caso puede detectar.</numerusform>
            <numerusform>También los superan %n versiones con un descuido que otro caso puede detectar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %n wrong program(s) that were tried lost marks.</source>
        <translation>
            <numerusform>Se probó %n programa incorrecto y perdió puntos.</numerusform>
            <numerusform>Los %n programas incorrectos que se probaron perdieron puntos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of the %n wrong program(s) that were tried, only changes that may be harmless got full marks.</source>
        <translation>
            <numerusform>Se probó %n programa incorrecto; solo un cambio quizá inofensivo obtuvo todos los puntos.</numerusform>
            <numerusform>De los %n programas incorrectos que se probaron, solo cambios quizá inofensivos obtuvieron todos los puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>To try the cases, the assignment needs your solution and at least one case.</source>
        <translation>Para probar los casos, la tarea necesita tu solución y al menos un caso.</translation>
    </message>
    <message>
        <source>Case %1 allows %2 moves and %3 bumps on each level.</source>
        <translation>El caso %1 permite %2 movimientos y %3 choques en cada nivel.</translation>
    </message>
    <message numerus="yes">
        <source>So would %n version(s) of it with a slip that changes what is printed.</source>
        <translation>
            <numerusform>También los supera %n versión con un descuido que cambia la salida.</numerusform>
            <numerusform>También los superan %n versiones con un descuido que cambia la salida.</numerusform>
        </translation>
    </message>
    <message>
        <source>Typing %1</source>
        <translation>Al teclear %1</translation>
    </message>
    <message>
        <source>Run number %1</source>
        <translation>Número de ejecución %1</translation>
    </message>
    <message>
        <source>The exact output</source>
        <translation>La salida exacta</translation>
    </message>
</context>
<context>
    <name>AuditCommand</name>
    <message>
        <source>No case was found that catches it.</source>
        <translation>No se encontró ningún caso que lo detecte.</translation>
    </message>
    <message>
        <source>This may be harmless.</source>
        <translation>Puede ser inofensivo.</translation>
    </message>
    <message>
        <source>“%1” catches it.</source>
        <translation>«%1» lo detecta.</translation>
    </message>
    <message>
        <source>New case %1</source>
        <translation>Caso nuevo %1</translation>
    </message>
    <message>
        <source>Try wrong programs on an assignment&apos;s cases</source>
        <translation>Probar programas incorrectos con los casos de una tarea</translation>
    </message>
    <message>
        <source>An .assignment or .lesson file with its solution</source>
        <translation>Un archivo .assignment o .lesson con su solución</translation>
    </message>
    <message>
        <source>There are no questions.</source>
        <translation>No hay preguntas.</translation>
    </message>
    <message>
        <source>Only show the questions, with their answers</source>
        <translation>Mostrar solo las preguntas, con sus respuestas</translation>
    </message>
    <message>
        <source>The run number for the questions</source>
        <translation>El número de ejecución para las preguntas</translation>
    </message>
    <message>
        <source>It prints something else. “%1” catches it, but allows no other words.</source>
        <translation>Escribe otra cosa. «%1» lo detecta, pero no admite otras palabras.</translation>
    </message>
</context>
<context>
    <name>Binder</name>
    <message>
        <source>The copy %1 is out of reach. Your work is kept on this computer, and the copy will catch up when it is back.</source>
        <translation>La copia %1 no está disponible. Tu trabajo se guarda en este ordenador, y la copia se pondrá al día cuando vuelva.</translation>
    </message>
    <message>
        <source>%1 is another workbook, with the name %2.</source>
        <translation>%1 es otro cuaderno, con el nombre %2.</translation>
    </message>
    <message>
        <source>A workbook can hold at most %L1 bytes.</source>
        <translation>En un cuaderno caben como máximo %L1 bytes.</translation>
    </message>
    <message>
        <source>%1 was damaged. Tenprint has mended it with all that it could find. The damaged file is kept as %2.</source>
        <translation>%1 estaba dañado. Tenprint lo ha reparado con todo lo que ha encontrado. El archivo dañado se conserva como %2.</translation>
    </message>
    <message>
        <source>%1 was missing or empty. Tenprint has put your work back, from its spare copy.</source>
        <translation>%1 faltaba o estaba vacío. Tenprint ha recuperado tu trabajo de su copia de reserva.</translation>
    </message>
</context>
<context>
    <name>C64Changes</name>
    <message>
        <source>This is too long for a C64.</source>
        <translation>Esto es demasiado largo para un C64.</translation>
    </message>
    <message>
        <source>%1 cannot be set to %2. The C64 says: %3</source>
        <translation>%1 no puede tomar el valor %2. El C64 dice: %3</translation>
    </message>
    <message>
        <source>The program cannot be changed in the middle of a statement. Step first.</source>
        <translation>No se puede cambiar el programa en mitad de una sentencia. Da un paso primero.</translation>
    </message>
    <message>
        <source>The changed program and the variables do not fit in memory together.</source>
        <translation>El programa cambiado y las variables no caben juntos en la memoria.</translation>
    </message>
    <message>
        <source>This would have to run machine code.</source>
        <translation>Para esto habría que ejecutar código máquina.</translation>
    </message>
</context>
<context>
    <name>C64Machine</name>
    <message>
        <source>FOR %1: now %2, up to %3 in steps of %4</source>
        <translation>FOR %1: ahora %2, hasta %3, de %4 en %4</translation>
    </message>
</context>
<context>
    <name>ChangeDialog</name>
    <message>
        <source>You are in the past. A change here starts a new future.</source>
        <translation>Estás en el pasado. Si cambias algo aquí, empieza un futuro nuevo.</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Cambiar %1</translation>
    </message>
    <message>
        <source>New &amp;value:</source>
        <translation>Nuevo &amp;valor:</translation>
    </message>
    <message>
        <source>Change a Cell</source>
        <translation>Cambiar una casilla</translation>
    </message>
    <message>
        <source>&amp;Screen code:</source>
        <translation>Código de &amp;pantalla:</translation>
    </message>
    <message>
        <source>&amp;Color:</source>
        <translation>&amp;Color:</translation>
    </message>
    <message>
        <source>Looks like:</source>
        <translation>Se ve así:</translation>
    </message>
</context>
<context>
    <name>Checks</name>
    <message>
        <source>Write a variable and its value, such as %1.</source>
        <translation>Escribe una variable y su valor, como %1.</translation>
    </message>
    <message>
        <source>Write a condition, such as %1.</source>
        <translation>Escribe una condición, como %1.</translation>
    </message>
    <message>
        <source>a space</source>
        <translation>un espacio</translation>
    </message>
    <message>
        <source>“%1” is not an amount. Write it like one of these: %2.</source>
        <translation>«%1» no es una cantidad. Escríbela de una de estas formas: %2.</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>al menos %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>Write the characters to look for, such as %1.</source>
        <translation>Escribe los caracteres que hay que buscar, como %1.</translation>
    </message>
    <message>
        <source>A variable has this value</source>
        <translation>Una variable tiene este valor</translation>
    </message>
    <message>
        <source>This condition is true</source>
        <translation>Se cumple esta condición</translation>
    </message>
    <message>
        <source>The screen shows this text</source>
        <translation>La pantalla muestra este texto</translation>
    </message>
    <message>
        <source>Every cell is one of these</source>
        <translation>Cada casilla tiene uno de estos</translation>
    </message>
    <message>
        <source>Each of these appears</source>
        <translation>Aparecen todos estos</translation>
    </message>
    <message>
        <source>So many cells hold a character</source>
        <translation>Tantas casillas tienen un carácter</translation>
    </message>
    <message>
        <source>So many cells have a color</source>
        <translation>Tantas casillas tienen un color</translation>
    </message>
    <message>
        <source>The border has this color</source>
        <translation>El borde tiene este color</translation>
    </message>
    <message>
        <source>The background has this color</source>
        <translation>El fondo tiene este color</translation>
    </message>
    <message>
        <source>The walker makes so many moves</source>
        <translation>El caminante se mueve tantas veces</translation>
    </message>
    <message>
        <source>So many paths cross the maze</source>
        <translation>Tantos caminos cruzan el laberinto</translation>
    </message>
    <message>
        <source>A color is a number from 0 to 15, and “%1” is not.</source>
        <translation>Un color es un número de 0 a 15, y «%1» no lo es.</translation>
    </message>
    <message>
        <source>%1 has the keyword %2 in it, so no program can have a variable of that name.</source>
        <translation>%1 contiene la palabra clave %2, así que ningún programa puede tener una variable con ese nombre.</translation>
    </message>
    <message>
        <source>A C64 cannot work out “%1”, so this check could never hold.</source>
        <translation>Un C64 no puede calcular «%1», así que esta comprobación nunca se cumpliría.</translation>
    </message>
    <message>
        <source>The screen has only %1 cells.</source>
        <translation>La pantalla solo tiene %1 celdas.</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) %1 show %2.</source>
        <translation>
            <numerusform>%n casilla %1 muestra %2.</numerusform>
            <numerusform>%n casillas %1 muestran %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) %1 have the color %2 in color RAM.</source>
        <translation>
            <numerusform>%n casilla %1 tiene el color %2 en la RAM de color.</numerusform>
            <numerusform>%n casillas %1 tienen el color %2 en la RAM de color.</numerusform>
        </translation>
    </message>
    <message>
        <source>The border is %1. The task wants %2.</source>
        <translation>El borde es de color %1. El reto pide %2.</translation>
    </message>
    <message>
        <source>The background is %1. The task wants %2.</source>
        <translation>El fondo es de color %1. El reto pide %2.</translation>
    </message>
    <message numerus="yes">
        <source>The walker made %n move(s).</source>
        <translation>
            <numerusform>El caminante hizo %n movimiento.</numerusform>
            <numerusform>El caminante hizo %n movimientos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n path(s) cross the maze.</source>
        <translation>
            <numerusform>%n camino cruza el laberinto.</numerusform>
            <numerusform>%n caminos cruzan el laberinto.</numerusform>
        </translation>
    </message>
    <message>
        <source>The task wants %1.</source>
        <translation>El reto pide %1.</translation>
    </message>
    <message>
        <source>Address %1 holds %2. The task wants %3.</source>
        <translation>La dirección %1 contiene %2. El reto pide %3.</translation>
    </message>
    <message>
        <source>on the screen</source>
        <translation>en la pantalla</translation>
    </message>
    <message>
        <source>in row %1</source>
        <translation>en la fila %1</translation>
    </message>
    <message>
        <source>in rows %1 to %2</source>
        <translation>en las filas %1 a %2</translation>
    </message>
    <message>
        <source>the character with screen code %1</source>
        <translation>el carácter con el código de pantalla %1</translation>
    </message>
    <message>
        <source>a reversed “%1”</source>
        <translation>un «%1» invertido</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>Column %1 of row %2 is empty.</source>
        <translation>La columna %1 de la fila %2 está vacía.</translation>
    </message>
    <message>
        <source>Column %1 of row %2 shows %3.</source>
        <translation>La columna %1 de la fila %2 muestra %3.</translation>
    </message>
    <message>
        <source>The task wants %1 in every cell %2.</source>
        <translation>El reto pide %1 en cada casilla %2.</translation>
    </message>
    <message>
        <source>The task wants %1 %2, but there is none.</source>
        <translation>El reto pide %1 %2, pero ahí no hay ninguno.</translation>
    </message>
    <message>
        <source>“%1” is on the screen, but not %2.</source>
        <translation>«%1» está en la pantalla, pero no %2.</translation>
    </message>
    <message>
        <source>column %1 of row %2</source>
        <translation>la columna %1 de la fila %2</translation>
    </message>
    <message>
        <source>The task wants %1 in %2, but that cell is empty.</source>
        <translation>El reto pide %1 en %2, pero esa casilla está vacía.</translation>
    </message>
    <message>
        <source>The task wants %1 in %2, but that cell shows %3.</source>
        <translation>El reto pide %1 en %2, pero esa casilla muestra %3.</translation>
    </message>
    <message>
        <source>Yours is in column %1 of row %2.</source>
        <translation>El tuyo está en la columna %1 de la fila %2.</translation>
    </message>
    <message>
        <source>%1 should count how often %2. That comes to %3, but %1 was %4.</source>
        <translation>%1 debe contar cuántas veces %2. Eso da %3, pero %1 valía %4.</translation>
    </message>
    <message>
        <source>Your POKE went to address %1, which is not on the screen. The screen is %2 to %3.</source>
        <translation>Tu POKE fue a la dirección %1, que no está en la pantalla. La pantalla va de %2 a %3.</translation>
    </message>
    <message>
        <source>Write it like this: %1</source>
        <translation>Escríbelo así: %1</translation>
    </message>
    <message>
        <source>In one throw, %1 was %2. A die shows only 1, 2, 3, 4, 5 or 6.</source>
        <translation>En una tirada, %1 valía %2. Un dado solo saca 1, 2, 3, 4, 5 o 6.</translation>
    </message>
    <message>
        <source>The task wants a throw of %1 for each %2.</source>
        <translation>El reto pide una tirada de %1 por cada %2.</translation>
    </message>
    <message>
        <source>Of %1 throws, %2 showed a %3. With a fair die, it would be about %4.</source>
        <translation>De %1 tiradas, %2 sacaron un %3. Con un dado justo serían unas %4.</translation>
    </message>
    <message>
        <source>to the left</source>
        <translation>hacia la izquierda</translation>
    </message>
    <message>
        <source>to the right</source>
        <translation>hacia la derecha</translation>
    </message>
    <message>
        <source>upwards</source>
        <translation>hacia arriba</translation>
    </message>
    <message>
        <source>downwards</source>
        <translation>hacia abajo</translation>
    </message>
    <message>
        <source>The walker was going %1 when it came to %2 in column %3 of row %4.</source>
        <translation>El caminante iba %1 cuando llegó a %2 en la columna %3 de la fila %4.</translation>
    </message>
    <message>
        <source>From there it went %1, but it should go %2.</source>
        <translation>Desde ahí fue %1, pero debería ir %2.</translation>
    </message>
    <message>
        <source>It got no further. Does each subroutine end with RETURN?</source>
        <translation>No pasó de ahí. ¿Termina cada subrutina con RETURN?</translation>
    </message>
    <message>
        <source>The walker never came to %1 while it was going %2.</source>
        <translation>El caminante nunca llegó a %1 mientras iba %2.</translation>
    </message>
    <message>
        <source>A variable is a fair die</source>
        <translation>Una variable es un dado justo</translation>
    </message>
    <message>
        <source>A variable counts something</source>
        <translation>Una variable cuenta algo</translation>
    </message>
    <message>
        <source>The walker turns at a character</source>
        <translation>El caminante gira en un carácter</translation>
    </message>
    <message>
        <source>Each character is in a row of its own. To stay in the same row, a PRINT needs a semicolon (;) at its end.</source>
        <translation>Cada carácter está en su propia fila. Para seguir en la misma fila, un PRINT necesita un punto y coma (;) al final.</translation>
    </message>
    <message>
        <source>The screen is almost empty. The task wants it filled with %1.</source>
        <translation>La pantalla está casi vacía. El reto pide llenarla con %1.</translation>
    </message>
    <message>
        <source>At the end of the check, %1 had no value. The task wants %2.</source>
        <translation>Al final de la comprobación, %1 no tenía valor. El reto pide %2.</translation>
    </message>
    <message>
        <source>At the end of the check, %1 was %2. The task wants %3.</source>
        <translation>Al final de la comprobación, %1 valía %2. El reto pide %3.</translation>
    </message>
    <message>
        <source>Your program does not pass the check “%1” yet.</source>
        <translation>Tu programa aún no supera la comprobación «%1».</translation>
    </message>
    <message>
        <source>With other random numbers, your program draws just the same. The task wants chance to choose.</source>
        <translation>Con otros números aleatorios, tu programa dibuja justo lo mismo. El reto pide que elija el azar.</translation>
    </message>
    <message>
        <source>When %1 was %2, the last POKE to %3 had put %4 there. The task wants %5. Is the number ready before the POKE?</source>
        <translation>Cuando %1 valía %2, el último POKE a %3 había puesto allí %4. El reto pide %5. ¿Está listo el número antes del POKE?</translation>
    </message>
    <message>
        <source>The task wants a POKE to %1 for each %2.</source>
        <translation>El reto pide un POKE a %1 por cada %2.</translation>
    </message>
    <message>
        <source>A loop POKEs this value</source>
        <translation>Un bucle escribe este valor con POKE</translation>
    </message>
    <message>
        <source>Another run number gives another screen</source>
        <translation>Otro número de ejecución da otra pantalla</translation>
    </message>
    <message>
        <source>At the end of the check, “%1” was not %2.</source>
        <translation>Al final de la comprobación, «%1» no estaba %2.</translation>
    </message>
    <message>
        <source>Some of that color went to row %1.</source>
        <translation>Parte de ese color ha ido a la fila %1.</translation>
    </message>
    <message>
        <source>Number %1 in the DATA of line %2 lights the dots %3. The task wants %4.</source>
        <translation>El %1.º número del DATA de la línea %2 enciende los puntos %3. El reto pide %4.</translation>
    </message>
    <message>
        <source>Number %1 in the DATA of line %2 is %3. The task wants %4.</source>
        <translation>El %1.º número del DATA de la línea %2 es %3. El reto pide %4.</translation>
    </message>
    <message numerus="yes">
        <source>Your program is too slow. The task gives it %n second(s) to fill every cell %1.</source>
        <translation>
            <numerusform>Tu programa es demasiado lento. El reto le da %n segundo para llenar cada casilla %1.</numerusform>
            <numerusform>Tu programa es demasiado lento. El reto le da %n segundos para llenar cada casilla %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ClassList</name>
    <message>
        <source>%1 is not text in UTF-8. In a spreadsheet, save it as “CSV UTF-8”.</source>
        <translation>%1 no es texto en UTF-8. En la hoja de cálculo, guárdalo como «CSV UTF-8».</translation>
    </message>
    <message>
        <source>%1 holds no names. Give one on each line, or a column “Name”.</source>
        <translation>%1 no contiene nombres. Escribe uno en cada línea, o usa una columna «Nombre».</translation>
    </message>
    <message>
        <source>%1 has a quotation mark that is never closed.</source>
        <translation>%1 tiene unas comillas que nunca se cierran.</translation>
    </message>
    <message>
        <source>%2 is too large. A class list can have %L1 rows and columns.</source>
        <translation>%2 es demasiado grande. Una lista de clase puede tener %L1 filas y columnas.</translation>
    </message>
</context>
<context>
    <name>Classroom</name>
    <message>
        <source>Lessons and assignments</source>
        <translation>Lecciones y tareas</translation>
    </message>
    <message>
        <source>Work handed in</source>
        <translation>Trabajos entregados</translation>
    </message>
    <message>
        <source>&amp;Welcome Page and Lessons</source>
        <translation>&amp;Bienvenida y lecciones</translation>
    </message>
    <message>
        <source>&amp;Hand In…</source>
        <translation>&amp;Entregar…</translation>
    </message>
    <message>
        <source>&amp;Grade a Class…</source>
        <translation>&amp;Calificar una clase…</translation>
    </message>
    <message>
        <source>&amp;Teacher&apos;s Sheet</source>
        <translation>&amp;Guía docente</translation>
    </message>
    <message>
        <source>Welcome</source>
        <translation>Bienvenida</translation>
    </message>
    <message>
        <source>This is the teacher&apos;s copy, with a solution or hidden cases. To hand it out, choose Classroom &gt; For Teachers &gt; Edit a Lesson or Assignment, and then Save for Students.</source>
        <translation>Esta es la copia del docente, con una solución o casos ocultos. Para repartirla: Clase &gt; Para docentes &gt; Editar una lección o tarea, y luego Guardar para estudiantes.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Print the editor&apos;s errors, warnings and notes</source>
        <translation>Muestra los errores, advertencias y notas del editor</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number from 0 to %2</source>
        <translation>«%1» no es un número entero de 0 a %2</translation>
    </message>
    <message>
        <source>Convert between .bas, .prg and .d64, or to an .html handout</source>
        <translation>Convierte entre .bas, .prg y .d64, o a una ficha .html</translation>
    </message>
    <message>
        <source>A .bas, .prg, .d64 or .maze file</source>
        <translation>Un archivo .bas, .prg, .d64 o .maze</translation>
    </message>
    <message>
        <source>A .bas, .prg, .d64 or .html file</source>
        <translation>Un archivo .bas, .prg, .d64 o .html</translation>
    </message>
    <message>
        <source>The program&apos;s name on the disk</source>
        <translation>El nombre del programa en el disco</translation>
    </message>
    <message>
        <source>The handout&apos;s colors (default: Printing)</source>
        <translation>Los colores de la ficha (por defecto: Printing)</translation>
    </message>
    <message>
        <source>Tenprint&apos;s jobs, with no display</source>
        <translation>Las funciones de Tenprint, sin ventanas</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a number such as 2 or 0.5</source>
        <translation>«%1» no es un número como 2 o 0.5</translation>
    </message>
    <message>
        <source>The output cannot be written.</source>
        <translation>No se puede escribir la salida.</translation>
    </message>
    <message>
        <source>Begin with one of the commands that are listed here.</source>
        <translation>Empieza con una de las órdenes de esta lista.</translation>
    </message>
    <message>
        <source>.bas, .prg, .d64 or .maze files</source>
        <translation>Archivos .bas, .prg, .d64 o .maze</translation>
    </message>
    <message>
        <source>%1 exists and is not a .%2 file, so it was not replaced.</source>
        <translation>%1 ya existe y no es un archivo .%2, así que no se ha reemplazado.</translation>
    </message>
</context>
<context>
    <name>Collector</name>
    <message>
        <source>%1 is neither a folder nor a ZIP file that can be read.</source>
        <translation>%1 no es una carpeta ni un archivo ZIP que se pueda leer.</translation>
    </message>
    <message>
        <source>This file cannot be unpacked. It is damaged, or needs a password.</source>
        <translation>No se puede descomprimir este archivo. Está dañado o necesita contraseña.</translation>
    </message>
    <message>
        <source>This file is too large. The limit is %L1 bytes.</source>
        <translation>Este archivo es demasiado grande. El límite es de %L1 bytes.</translation>
    </message>
    <message>
        <source>%1 holds no student&apos;s work.</source>
        <translation>%1 no contiene el trabajo de ningún estudiante.</translation>
    </message>
    <message>
        <source>Left out, as no student&apos;s work for this assignment: %1</source>
        <translation>Se omite, por no ser una entrega de esta tarea: %1</translation>
    </message>
    <message>
        <source>Not found in the class list.</source>
        <translation>No aparece en la lista de clase.</translation>
    </message>
    <message>
        <source>Not found in the class list: %1</source>
        <translation>No aparecen en la lista de clase: %1</translation>
    </message>
    <message>
        <source>Handed in as “%1”.</source>
        <translation>Entregado como «%1».</translation>
    </message>
    <message>
        <source>Other work has the same name.</source>
        <translation>Otra entrega tiene el mismo nombre.</translation>
    </message>
    <message>
        <source>%3 is too large. The limits are %L1 files and %L2 bytes.</source>
        <translation>%3 es demasiado grande. Los límites son %L1 archivos y %L2 bytes.</translation>
    </message>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>No se puede leer la carpeta %1.</translation>
    </message>
    <message>
        <source>The file %1 cannot be read.</source>
        <translation>No se puede leer el archivo %1.</translation>
    </message>
    <message>
        <source>The ZIP file %1 is damaged.</source>
        <translation>El archivo ZIP %1 está dañado.</translation>
    </message>
    <message>
        <source>The workbook holds no work on this assignment.</source>
        <translation>El cuaderno no contiene trabajo de esta tarea.</translation>
    </message>
    <message>
        <source>More than %1 programs were handed in.</source>
        <translation>Se entregaron más de %1 programas.</translation>
    </message>
    <message>
        <source>The latest of %1 versions counts.</source>
        <translation>Cuenta la última de %1 versiones.</translation>
    </message>
    <message>
        <source>A later version holds no program.</source>
        <translation>Una versión posterior no contiene ningún programa.</translation>
    </message>
    <message>
        <source>Nothing was handed in.</source>
        <translation>No se entregó nada.</translation>
    </message>
    <message>
        <source>Late.</source>
        <translation>Con retraso.</translation>
    </message>
    <message>
        <source>The name that was typed is “%1”.</source>
        <translation>El nombre que se escribió es «%1».</translation>
    </message>
    <message>
        <source>No program was handed in, only: %1.</source>
        <translation>No se entregó ningún programa, solo: %1.</translation>
    </message>
    <message>
        <source>The download holds several assignments, and none has the title of yours. “%1” was graded.</source>
        <translation>La descarga contiene varias tareas y ninguna tiene el título de la tuya. Se calificó «%1».</translation>
    </message>
    <message>
        <source>Began the work, but did not turn it in.</source>
        <translation>Empezó el trabajo, pero no lo entregó.</translation>
    </message>
    <message>
        <source>This is only a link to a file.</source>
        <translation>Esto es solo un enlace a un archivo.</translation>
    </message>
    <message>
        <source>Called by another student&apos;s program, but graded as a student&apos;s own work: %1. If it is a module, put it in a folder with its program.</source>
        <translation>Lo llama el programa de otro estudiante, pero se califica como entrega propia: %1. Si es un módulo, ponlo en una carpeta con su programa.</translation>
    </message>
    <message>
        <source>Taken for a module, not for a student&apos;s own work: %1</source>
        <translation>Se toma por un módulo, no por la entrega de un estudiante: %1</translation>
    </message>
    <message>
        <source>The workbook is from the login “%1”.</source>
        <translation>El cuaderno es de la cuenta «%1».</translation>
    </message>
    <message>
        <source>Is this the class list for this assignment? The work goes by its numbers, and the list has other numbers for: %1</source>
        <translation>¿Es esta la lista de clase de esta tarea? Los trabajos se asignan por sus números, y la lista tiene otros números para: %1</translation>
    </message>
</context>
<context>
    <name>Colors</name>
    <message>
        <source>black</source>
        <translation>negro</translation>
    </message>
    <message>
        <source>white</source>
        <translation>blanco</translation>
    </message>
    <message>
        <source>red</source>
        <translation>rojo</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>cian</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>morado</translation>
    </message>
    <message>
        <source>green</source>
        <translation>verde</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>azul</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>amarillo</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>naranja</translation>
    </message>
    <message>
        <source>brown</source>
        <translation>marrón</translation>
    </message>
    <message>
        <source>light red</source>
        <translation>rojo claro</translation>
    </message>
    <message>
        <source>dark gray</source>
        <translation>gris oscuro</translation>
    </message>
    <message>
        <source>gray</source>
        <translation>gris</translation>
    </message>
    <message>
        <source>light green</source>
        <translation>verde claro</translation>
    </message>
    <message>
        <source>light blue</source>
        <translation>azul claro</translation>
    </message>
    <message>
        <source>light gray</source>
        <translation>gris claro</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Choose at least one program and one level.</source>
        <translation>Elige al menos un programa y un nivel.</translation>
    </message>
    <message>
        <source>That makes %L1 runs. One comparison can have %L2.</source>
        <translation>Serían %L1 ejecuciones. Una comparación admite hasta %L2.</translation>
    </message>
    <message>
        <source>%1 is not a Maze program.</source>
        <translation>%1 no es un programa Maze.</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
</context>
<context>
    <name>Convert</name>
    <message>
        <source>%1 must end in .bas, .prg, .d64 or .html, to say what to convert to.</source>
        <translation>%1 debe terminar en .bas, .prg, .d64 o .html, para indicar a qué convertir.</translation>
    </message>
    <message>
        <source>A Maze program can be converted only to .html.</source>
        <translation>Un programa Maze solo se puede convertir a .html.</translation>
    </message>
    <message>
        <source>--name is for a program on a .d64 disk.</source>
        <translation>--name es para un programa de un disco .d64.</translation>
    </message>
    <message>
        <source>--theme is for an .html handout.</source>
        <translation>--theme es para una ficha .html.</translation>
    </message>
    <message>
        <source>%1 has no programs on it.</source>
        <translation>%1 no contiene programas.</translation>
    </message>
    <message>
        <source>%1 has no program of that name. It has %2.</source>
        <translation>%1 no tiene ningún programa con ese nombre. Tiene %2.</translation>
    </message>
    <message>
        <source>%1 has the programs %2. This is the first; --name chooses another.</source>
        <translation>%1 tiene los programas %2. Este es el primero; con --name eliges otro.</translation>
    </message>
    <message>
        <source>%1 is empty: it holds no program.</source>
        <translation>%1 está vacío: no contiene ningún programa.</translation>
    </message>
    <message>
        <source>There is no room for the program on %1.</source>
        <translation>No hay espacio para el programa en %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be written on %2: the drive reports error %3.</source>
        <translation>No se puede escribir «%1» en %2: la unidad da el error %3.</translation>
    </message>
    <message>
        <source>%1 has a data file called &quot;%2&quot;, which was not replaced.</source>
        <translation>%1 tiene un archivo de datos llamado «%2», que no se ha reemplazado.</translation>
    </message>
    <message>
        <source>On a disk this program&apos;s name becomes &quot;%2&quot;, and %1 has another program of that name. Choose a name with --name, or give that one to replace it.</source>
        <translation>En un disco, este programa pasa a llamarse «%2», y %1 tiene otro programa con ese nombre. Elige un nombre con --name, o indica ese mismo para reemplazarlo.</translation>
    </message>
</context>
<context>
    <name>Copies</name>
    <message>
        <source>%1 (teacher)</source>
        <translation>%1 (docente)</translation>
    </message>
</context>
<context>
    <name>CopyFolders</name>
    <message>
        <source>Teacher&apos;s copies</source>
        <translation>Copias del docente</translation>
    </message>
    <message>
        <source>For students</source>
        <translation>Para estudiantes</translation>
    </message>
    <message>
        <source>That folder has a file for students, %1. If they can open the folder, they can read your solution and the hidden cases there.</source>
        <translation>Esa carpeta tiene un archivo para estudiantes, %1. Si pueden abrir la carpeta, podrán leer allí tu solución y los casos ocultos.</translation>
    </message>
    <message>
        <source>That folder has a teacher&apos;s copy, %1. If you give students the folder, they can read its solution and its hidden cases.</source>
        <translation>Esa carpeta tiene una copia del docente, %1. Si das la carpeta a tus estudiantes, podrán leer su solución y sus casos ocultos.</translation>
    </message>
    <message>
        <source>Choose Another Folder</source>
        <translation>Elegir otra carpeta</translation>
    </message>
    <message>
        <source>Save There Anyway</source>
        <translation>Guardar ahí de todos modos</translation>
    </message>
</context>
<context>
    <name>Defeat</name>
    <message>
        <source>It solves the only such maze of %1, and every smaller one.</source>
        <translation>Resuelve el único laberinto así de %1, y todos los más pequeños.</translation>
    </message>
    <message>
        <source>It solves all %1 perfect mazes of %2, and every smaller one.</source>
        <translation>Resuelve los %1 laberintos perfectos de %2, y todos los más pequeños.</translation>
    </message>
    <message>
        <source>It solves all %1 looped mazes of %2, and every smaller one.</source>
        <translation>Resuelve los %1 laberintos con circuitos de %2, y todos los más pequeños.</translation>
    </message>
    <message>
        <source>It solves all %1 keyed mazes of %2, and every smaller one.</source>
        <translation>Resuelve los %1 laberintos con llaves de %2, y todos los más pequeños.</translation>
    </message>
    <message numerus="yes">
        <source>It also solved %Ln random one(s) up to %1.</source>
        <translation>
            <numerusform>También resolvió %Ln al azar de hasta %1.</numerusform>
            <numerusform>También resolvió %Ln al azar de hasta %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>A maze with a door and a key needs at least three cells.</source>
        <translation>Un laberinto con una puerta y una llave necesita al menos tres casillas.</translation>
    </message>
    <message>
        <source>The program is too slow to be tried on many mazes.</source>
        <translation>El programa es demasiado lento para probarlo en muchos laberintos.</translation>
    </message>
    <message>
        <source>No maze was found that beats it.</source>
        <translation>No se encontró ningún laberinto que lo venza.</translation>
    </message>
    <message>
        <source>This perfect maze of %1 beats it.</source>
        <translation>Este laberinto perfecto de %1 lo vence.</translation>
    </message>
    <message>
        <source>This looped maze of %1 beats it.</source>
        <translation>Este laberinto con circuitos de %1 lo vence.</translation>
    </message>
    <message>
        <source>This keyed maze of %1 beats it.</source>
        <translation>Este laberinto con llaves de %1 lo vence.</translation>
    </message>
    <message>
        <source>There may be a smaller one.</source>
        <translation>Puede haber uno más pequeño.</translation>
    </message>
    <message>
        <source>No smaller one did.</source>
        <translation>Ninguno más pequeño lo hizo.</translation>
    </message>
    <message>
        <source>No smaller one does.</source>
        <translation>Ninguno más pequeño lo hace.</translation>
    </message>
    <message>
        <source>The program uses chance, so mazes were tried with %1 run numbers or more.</source>
        <translation>El programa usa el azar, así que los laberintos se probaron con %1 números de ejecución o más.</translation>
    </message>
    <message>
        <source>It fails with run number %1.</source>
        <translation>Falla con el número de ejecución %1.</translation>
    </message>
    <message>
        <source>The program fails in line %1 of %2: %3</source>
        <translation>El programa falla en la línea %1 de %2: %3</translation>
    </message>
    <message>
        <source>From move %1 on, the walker only bumps into a wall or a locked door.</source>
        <translation>Desde el movimiento %1, el caminante solo choca con una pared o una puerta cerrada.</translation>
    </message>
    <message>
        <source>From move %1 on, the walker goes round the same cells forever.</source>
        <translation>Desde el movimiento %1, el caminante da vueltas por las mismas casillas para siempre.</translation>
    </message>
    <message>
        <source>From move %1 on, the walker finds no new cell. After %L2 moves it is still not out.</source>
        <translation>Desde el movimiento %1, el caminante no encuentra ninguna casilla nueva. Tras %L2 movimientos aún no ha salido.</translation>
    </message>
    <message>
        <source>The program takes too long to decide its moves.</source>
        <translation>El programa tarda demasiado en decidir sus movimientos.</translation>
    </message>
    <message>
        <source>All of them start top left.</source>
        <translation>Todos empiezan arriba a la izquierda.</translation>
    </message>
</context>
<context>
    <name>DefeatCommand</name>
    <message>
        <source>A Maze program</source>
        <translation>Un programa Maze</translation>
    </message>
    <message>
        <source>perfect, looped, keyed, or all in turn (default: perfect)</source>
        <translation>perfect, looped, keyed, o all para todos por turno (predeterminado: perfect)</translation>
    </message>
    <message>
        <source>Try no larger mazes, and search more thoroughly (default: 12x12)</source>
        <translation>No probar laberintos mayores, y buscar más a fondo (predeterminado: 12x12)</translation>
    </message>
    <message>
        <source>Save the maze that beats it as a .level file</source>
        <translation>Guardar el laberinto que lo vence como archivo .level</translation>
    </message>
    <message>
        <source>%1 is not a Maze program.</source>
        <translation>%1 no es un programa Maze.</translation>
    </message>
    <message>
        <source>There is no kind “%1”. The kinds are: %2.</source>
        <translation>No existe el tipo «%1». Los tipos son: %2.</translation>
    </message>
    <message>
        <source>--up-to needs a size such as 4x4, from two cells to %1 each way, and not &quot;%2&quot;.</source>
        <translation>--up-to necesita un tamaño como 4x4, desde dos casillas hasta %1 por lado, y no «%2».</translation>
    </message>
    <message>
        <source>Look for the smallest maze that a Maze program fails</source>
        <translation>Buscar el laberinto más pequeño en el que falla un programa Maze</translation>
    </message>
</context>
<context>
    <name>Disk</name>
    <message>
        <source>The file &quot;%1&quot; cannot be read: the disk is damaged at track %2, sector %3.</source>
        <translation>No se puede leer el archivo «%1»: el disco está dañado en la pista %2, sector %3.</translation>
    </message>
    <message>
        <source>New: %1</source>
        <translation>Nuevo: %1</translation>
    </message>
    <message>
        <source>Changed: %1</source>
        <translation>Cambiado: %1</translation>
    </message>
    <message>
        <source>Deleted: %1</source>
        <translation>Borrado: %1</translation>
    </message>
    <message>
        <source>Changed: parts of the disk outside its files</source>
        <translation>Cambiado: partes del disco fuera de sus archivos</translation>
    </message>
    <message numerus="yes">
        <source>%1 is not a .d64 disk image, or a part of it is missing. It has %Ln byte(s), and most images have 174,848.</source>
        <translation>
            <numerusform>%1 no es una imagen de disco .d64, o le falta una parte. Su tamaño en bytes es %Ln, y el de casi todas las imágenes es 174 848.</numerusform>
            <numerusform>%1 no es una imagen de disco .d64, o le falta una parte. Su tamaño en bytes es %Ln, y el de casi todas las imágenes es 174 848.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DiskSource</name>
    <message>
        <source>The folder %1 cannot be read.</source>
        <translation>No se puede leer la carpeta %1.</translation>
    </message>
    <message>
        <source>It is a link to another file.</source>
        <translation>Es un enlace a otro archivo.</translation>
    </message>
    <message>
        <source>%1 is not on the disk. %2</source>
        <translation>%1 no está en el disco. %2</translation>
    </message>
    <message>
        <source>Its name has a character that a C64 does not have.</source>
        <translation>Su nombre tiene un carácter que no existe en el C64.</translation>
    </message>
    <message numerus="yes">
        <source>A disk holds no more than %n file(s).</source>
        <translation>
            <numerusform>En un disco no cabe más de %n archivo.</numerusform>
            <numerusform>En un disco no caben más de %n archivos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another file is already called &quot;%1&quot; there.</source>
        <translation>Allí ya hay otro archivo llamado «%1».</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>El disco está lleno.</translation>
    </message>
    <message>
        <source>%1 has been changed by another program since it was put in the drive, so it was not replaced.</source>
        <translation>Otro programa cambió %1 después de que se pusiera en la unidad, así que no se reemplazó.</translation>
    </message>
    <message>
        <source>Nothing was saved, because %1 is not the file that the drive read. Move it away first.</source>
        <translation>No se guardó nada, porque %1 no es el archivo que leyó la unidad. Muévelo antes a otro lugar.</translation>
    </message>
    <message>
        <source>%1 cannot be deleted: %2</source>
        <translation>No se puede borrar %1: %2</translation>
    </message>
    <message>
        <source>Its first byte is not the length of a record.</source>
        <translation>Su primer byte no es la longitud de un registro.</translation>
    </message>
</context>
<context>
    <name>Endings</name>
    <message>
        <source>The program has ended.</source>
        <translation>El programa terminó.</translation>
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
        <translation>%1, pero recibió %2.</translation>
    </message>
    <message>
        <source>%1, but %2 is %3.</source>
        <translation>%1, pero %2 vale %3.</translation>
    </message>
    <message>
        <source>%1 needs %2</source>
        <translation>%1 necesita %2</translation>
    </message>
    <message>
        <source>0 to 255</source>
        <translation>un número de 0 a 255</translation>
    </message>
    <message>
        <source>an address from 0 to 65535</source>
        <translation>una dirección de 0 a 65535</translation>
    </message>
    <message>
        <source>−32768 to 32767</source>
        <translation>un número de −32768 a 32767</translation>
    </message>
    <message>
        <source>0 or more</source>
        <translation>un número mayor o igual que 0</translation>
    </message>
    <message>
        <source>more than 0</source>
        <translation>un número mayor que 0</translation>
    </message>
    <message>
        <source>An array&apos;s index cannot be below 0</source>
        <translation>El índice de una matriz no puede ser menor que 0</translation>
    </message>
    <message>
        <source>A number below 0 can only be raised to a whole power.</source>
        <translation>Un número menor que 0 solo se puede elevar a un exponente entero.</translation>
    </message>
    <message>
        <source>MID$ counts characters from 1</source>
        <translation>MID$ cuenta los caracteres desde 1</translation>
    </message>
    <message>
        <source>ASC needs a character, but the string is empty. After GET, check for &quot;&quot; first.</source>
        <translation>ASC necesita un carácter, pero la cadena está vacía. Después de GET, comprueba primero si es &quot;&quot;.</translation>
    </message>
    <message>
        <source>TI$ needs six digits, such as &quot;093000&quot; for half past nine.</source>
        <translation>TI$ necesita seis cifras, como &quot;093000&quot; para las nueve y media.</translation>
    </message>
    <message>
        <source>USR needs the address of its machine code in 785 and 786.</source>
        <translation>USR necesita la dirección de su código máquina en 785 y 786.</translation>
    </message>
    <message>
        <source>This array&apos;s index goes from 0 to %1</source>
        <translation>El índice de esta matriz va de 0 a %1</translation>
    </message>
    <message>
        <source>This array was made with a different number of indexes: %1.</source>
        <translation>Esta matriz se creó con otro número de índices: %1.</translation>
    </message>
    <message>
        <source>Too many GOSUBs, FOR loops or brackets are open at once. Does every GOSUB reach a RETURN?</source>
        <translation>Hay demasiados GOSUB, bucles FOR o paréntesis abiertos a la vez. ¿Llega cada GOSUB a un RETURN?</translation>
    </message>
    <message>
        <source>READ wanted a number, but this DATA item is not one.</source>
        <translation>READ esperaba un número, pero este dato de DATA no lo es.</translation>
    </message>
    <message>
        <source>The C64 cannot read this. Check the spelling, the brackets and the commas.</source>
        <translation>El C64 no puede leer esto. Revisa cómo está escrito, los paréntesis y las comas.</translation>
    </message>
    <message>
        <source>A string stands where a number belongs, or the other way around.</source>
        <translation>Hay una cadena donde va un número, o al revés.</translation>
    </message>
    <message>
        <source>There is no line with that number.</source>
        <translation>No hay ninguna línea con ese número.</translation>
    </message>
    <message>
        <source>The run came to RETURN without a GOSUB. Is an END missing before the subroutine?</source>
        <translation>La ejecución llegó a RETURN sin un GOSUB. ¿Falta un END antes de la subrutina?</translation>
    </message>
    <message>
        <source>A number is too large or too small for this</source>
        <translation>Un número es demasiado grande o demasiado pequeño para esto</translation>
    </message>
    <message>
        <source>The result is too large. A C64&apos;s numbers end at about 1.7E+38.</source>
        <translation>El resultado es demasiado grande. Los números del C64 llegan hasta 1.7E+38, más o menos.</translation>
    </message>
    <message>
        <source>The program, its variables and its strings do not fit in memory.</source>
        <translation>El programa, sus variables y sus cadenas no caben en la memoria.</translation>
    </message>
    <message>
        <source>The array has no such element.</source>
        <translation>La matriz no tiene ese elemento.</translation>
    </message>
    <message>
        <source>This array exists already. DIM it only once, and before it is first used.</source>
        <translation>Esta matriz ya existe. Usa DIM una sola vez, y antes de usarla.</translation>
    </message>
    <message>
        <source>Nothing can be divided by 0.</source>
        <translation>No se puede dividir entre 0.</translation>
    </message>
    <message>
        <source>INPUT, GET and DEF work only in a line of a program.</source>
        <translation>INPUT, GET y DEF solo funcionan en una línea de un programa.</translation>
    </message>
    <message>
        <source>A string can hold at most 255 characters.</source>
        <translation>En una cadena caben 255 caracteres como máximo.</translation>
    </message>
    <message>
        <source>Too many strings are being worked on at once. Do it in two steps.</source>
        <translation>Se están procesando demasiadas cadenas a la vez. Hazlo en dos pasos.</translation>
    </message>
    <message>
        <source>CONT works only after STOP or END, and only if nothing was changed.</source>
        <translation>CONT solo funciona después de STOP o END, y solo si no se cambió nada.</translation>
    </message>
    <message>
        <source>The run has not come to a DEF for this function yet.</source>
        <translation>La ejecución aún no ha pasado por un DEF de esta función.</translation>
    </message>
    <message>
        <source>At most ten files can be open at once.</source>
        <translation>Puede haber diez archivos abiertos a la vez como máximo.</translation>
    </message>
    <message>
        <source>A file with this number is open already.</source>
        <translation>Ya hay un archivo abierto con este número.</translation>
    </message>
    <message>
        <source>No file with this number is open.</source>
        <translation>No hay ningún archivo abierto con este número.</translation>
    </message>
    <message>
        <source>The disk has no file of this name.</source>
        <translation>El disco no tiene ningún archivo con este nombre.</translation>
    </message>
    <message>
        <source>Only drive 8 exists here, and only once you have chosen a disk for it.</source>
        <translation>Aquí solo existe la unidad 8, y solo cuando le has elegido un disco.</translation>
    </message>
    <message>
        <source>This file cannot be read from.</source>
        <translation>No se puede leer de este archivo.</translation>
    </message>
    <message>
        <source>This file cannot be written to.</source>
        <translation>No se puede escribir en este archivo.</translation>
    </message>
    <message>
        <source>The disk drive needs a file name.</source>
        <translation>La unidad de disco necesita un nombre de archivo.</translation>
    </message>
    <message>
        <source>This device cannot load or save. The disk drive is number 8.</source>
        <translation>Este dispositivo no puede cargar ni guardar. La unidad de disco es la número 8.</translation>
    </message>
    <message>
        <source>A number was wanted, but the file holds something else.</source>
        <translation>Se esperaba un número, pero el archivo contiene otra cosa.</translation>
    </message>
    <message>
        <source>The file differs from the program in memory.</source>
        <translation>El archivo es distinto del programa que hay en la memoria.</translation>
    </message>
    <message>
        <source>The file could not be read.</source>
        <translation>No se pudo leer el archivo.</translation>
    </message>
    <message>
        <source>This needs %1</source>
        <translation>Aquí se necesita %1</translation>
    </message>
    <message>
        <source>Nothing can be divided by 0, and %1 is 0 here.</source>
        <translation>No se puede dividir entre 0, y aquí %1 vale 0.</translation>
    </message>
    <message>
        <source>No FOR loop is open for this NEXT. Does it have the same variable as its FOR?</source>
        <translation>No hay ningún bucle FOR abierto para este NEXT. ¿Tiene la misma variable que su FOR?</translation>
    </message>
    <message>
        <source>READ wants more items than the DATA lines have. Is an item missing there, or a comma?</source>
        <translation>READ pide más datos de los que hay en las líneas DATA. ¿Falta allí un dato o una coma?</translation>
    </message>
</context>
<context>
    <name>EveryMazeButton</name>
    <message>
        <source>Add Every Maze</source>
        <translation>Todos los laberintos</translation>
    </message>
    <message>
        <source>The walker must solve all mazes of one kind, up to a size.</source>
        <translation>El caminante debe resolver todos los laberintos de un tipo, hasta un tamaño.</translation>
    </message>
    <message>
        <source>Perfect, up to %1×%2</source>
        <translation>Perfectos, hasta %1×%2</translation>
    </message>
    <message>
        <source>With loops and the exit anywhere, up to %1×%2</source>
        <translation>Con circuitos y la salida en cualquier sitio, hasta %1×%2</translation>
    </message>
    <message>
        <source>With keys and doors, up to %1×%2</source>
        <translation>Con llaves y puertas, hasta %1×%2</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>Endless Maze</source>
        <translation>Laberinto sin fin</translation>
    </message>
    <message>
        <source>Leaning Maze</source>
        <translation>Laberinto inclinado</translation>
    </message>
    <message>
        <source>Rainbow Maze</source>
        <translation>Laberinto arcoíris</translation>
    </message>
    <message>
        <source>Mirror Maze</source>
        <translation>Laberinto en espejo</translation>
    </message>
    <message>
        <source>Pipe Maze</source>
        <translation>Laberinto de tuberías</translation>
    </message>
    <message>
        <source>Bouncing Walker</source>
        <translation>Caminante que rebota</translation>
    </message>
    <message>
        <source>Steered Walker</source>
        <translation>Caminante con teclas</translation>
    </message>
    <message>
        <source>Ghost Sprite</source>
        <translation>Sprite fantasma</translation>
    </message>
    <message>
        <source>Little Tune</source>
        <translation>Pequeña melodía</translation>
    </message>
    <message>
        <source>Random Walker</source>
        <translation>Caminante al azar</translation>
    </message>
    <message>
        <source>Wall Follower</source>
        <translation>Seguir la pared</translation>
    </message>
    <message>
        <source>Depth First</source>
        <translation>Búsqueda en profundidad</translation>
    </message>
    <message>
        <source>Key Fetcher</source>
        <translation>Buscador de llaves</translation>
    </message>
    <message>
        <source>Team of Modules</source>
        <translation>Equipo de módulos</translation>
    </message>
    <message>
        <source>Catch the Hearts</source>
        <translation>Atrapa los corazones</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>Export &amp;GIF…</source>
        <translation>Crear GI&amp;F…</translation>
    </message>
    <message>
        <source>Ctrl+E</source>
        <translation>Ctrl+E</translation>
    </message>
    <message>
        <source>Save the run so far as an animation</source>
        <translation>Guarda como animación lo ejecutado hasta ahora</translation>
    </message>
    <message>
        <source>Save Screen as P&amp;NG…</source>
        <translation>Guardar pan&amp;talla como PNG…</translation>
    </message>
    <message>
        <source>Copy Screen as Te&amp;xt</source>
        <translation>Copiar pantalla como te&amp;xto</translation>
    </message>
    <message>
        <source>A GIF is still being made. Quit without it?</source>
        <translation>Todavía se está creando un GIF. ¿Quieres salir sin él?</translation>
    </message>
    <message>
        <source>There is nothing to export yet. Run a program first, and then export its run.</source>
        <translation>Aún no hay nada que exportar. Ejecuta primero un programa y luego exporta su ejecución.</translation>
    </message>
    <message>
        <source>Making %1</source>
        <translation>Creando %1</translation>
    </message>
    <message>
        <source>Save Screen</source>
        <translation>Guardar pantalla</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>Imágenes PNG</translation>
    </message>
    <message>
        <source>The screen&apos;s text is copied.</source>
        <translation>Se copió el texto de la pantalla.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>screen</source>
        <translation>pantalla</translation>
    </message>
    <message>
        <source>The screen is empty. Run a program first.</source>
        <translation>La pantalla está vacía. Ejecuta primero un programa.</translation>
    </message>
</context>
<context>
    <name>FailedRun</name>
    <message>
        <source>It goes wrong at the marked statement. Press Step to see it happen.</source>
        <translation>El fallo está en la sentencia marcada. Pulsa «Paso» para verlo.</translation>
    </message>
</context>
<context>
    <name>Feedback</name>
    <message>
        <source>Points: %1</source>
        <translation>Puntos: %1</translation>
    </message>
    <message>
        <source>From your teacher</source>
        <translation>De tu docente</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>Caso</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>What happened</source>
        <translation>Qué pasó</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Superado.</translation>
    </message>
    <message>
        <source>Not passed.</source>
        <translation>No superado.</translation>
    </message>
    <message>
        <source>Hidden case %1</source>
        <translation>Caso oculto %1</translation>
    </message>
    <message>
        <source>The rest is too long to show.</source>
        <translation>El resto es demasiado largo para mostrarlo.</translation>
    </message>
    <message>
        <source>Partly passed.</source>
        <translation>Superado en parte.</translation>
    </message>
    <message>
        <source>Typed: %1</source>
        <translation>Se tecleó: %1</translation>
    </message>
    <message>
        <source>Predicted “%1”, which is not right.</source>
        <translation>La predicción «%1» no es correcta.</translation>
    </message>
    <message numerus="yes">
        <source>The same happened in %n more maze(s).</source>
        <translation>
            <numerusform>Pasó lo mismo en %n laberinto más.</numerusform>
            <numerusform>Pasó lo mismo en %n laberintos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>The first maze in which it went wrong:</source>
        <translation>El primer laberinto en el que falló:</translation>
    </message>
    <message>
        <source>Your teacher gave these points. They count instead of the %1 from the automatic tests below.</source>
        <translation>Tu docente ha dado estos puntos. Cuentan en lugar de los %1 de las pruebas automáticas de abajo.</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>La tarea</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>%1 cannot be read: %2</source>
        <translation>No se puede leer %1: %2</translation>
    </message>
    <message>
        <source>%1 is too large. The limit is %2 bytes.</source>
        <translation>%1 es demasiado grande. El límite es de %2 bytes.</translation>
    </message>
    <message>
        <source>%1 cannot be saved: %2</source>
        <translation>No se puede guardar %1: %2</translation>
    </message>
    <message>
        <source>It may now be damaged. The new version is whole in %1.</source>
        <translation>Puede que ahora esté dañado. La versión nueva está completa en %1.</translation>
    </message>
</context>
<context>
    <name>FixWording</name>
    <message>
        <source>“.” (point)</source>
        <translation>«.» (punto)</translation>
    </message>
    <message>
        <source>“,” (comma)</source>
        <translation>«,» (coma)</translation>
    </message>
    <message>
        <source>“:” (colon)</source>
        <translation>«:» (dos puntos)</translation>
    </message>
    <message>
        <source>“;” (semicolon)</source>
        <translation>«;» (punto y coma)</translation>
    </message>
</context>
<context>
    <name>GifCommand</name>
    <message>
        <source>The GIF to write</source>
        <translation>El GIF que se va a crear</translation>
    </message>
    <message>
        <source>The GIF&apos;s longest length</source>
        <translation>La duración máxima del GIF</translation>
    </message>
    <message>
        <source>Begin this many seconds into the run</source>
        <translation>Empieza en este segundo de la ejecución</translation>
    </message>
    <message>
        <source>1 is the true pace, 2 twice as fast</source>
        <translation>1 es el ritmo real; 2, el doble de rápido</translation>
    </message>
    <message>
        <source>Make a frame for each step or move</source>
        <translation>Crea un fotograma por cada paso (step) o movimiento (move)</translation>
    </message>
    <message>
        <source>Steps or moves a second</source>
        <translation>Pasos o movimientos por segundo</translation>
    </message>
    <message>
        <source>Show the last picture this many seconds longer</source>
        <translation>Muestra la última imagen estos segundos más</translation>
    </message>
    <message>
        <source>Pixels for each of the C64&apos;s, from 1 to 8</source>
        <translation>Píxeles por cada píxel del C64, de 1 a 8</translation>
    </message>
    <message>
        <source>Keep only these characters</source>
        <translation>Conserva solo estos caracteres</translation>
    </message>
    <message>
        <source>Leave out the border</source>
        <translation>Quita el borde</translation>
    </message>
    <message>
        <source>Play once instead of looping</source>
        <translation>Se reproduce una sola vez, sin repetirse</translation>
    </message>
    <message>
        <source>--from must be from 0 to %1 seconds.</source>
        <translation>--from debe ser de 0 a %1 segundos.</translation>
    </message>
    <message>
        <source>The run lasts only %1 seconds, so the GIF cannot begin at %2.</source>
        <translation>La ejecución solo dura %1 segundos, así que el GIF no puede empezar en %2.</translation>
    </message>
    <message>
        <source>Record a run as a GIF</source>
        <translation>Graba una ejecución como GIF</translation>
    </message>
    <message>
        <source>A .bas, .prg, .d64 or .maze file</source>
        <translation>Un archivo .bas, .prg, .d64 o .maze</translation>
    </message>
    <message>
        <source>Show the code, the variables and the walker with the screen</source>
        <translation>Mostrar el código, las variables y el caminante con la pantalla</translation>
    </message>
</context>
<context>
    <name>GradeCommand</name>
    <message>
        <source>Check a class&apos;s submissions</source>
        <translation>Comprueba las entregas de una clase</translation>
    </message>
    <message>
        <source>The teacher&apos;s .assignment file</source>
        <translation>El archivo .assignment del docente</translation>
    </message>
    <message>
        <source>A folder or ZIP file of submissions</source>
        <translation>Una carpeta o un archivo ZIP con las entregas</translation>
    </message>
    <message>
        <source>Save the table as .csv or .html; may be repeated</source>
        <translation>Guarda la tabla como .csv o .html; se puede repetir</translation>
    </message>
    <message>
        <source>Changed marks and comments are taken from %1.</source>
        <translation>Los puntos cambiados y los comentarios se toman de %1.</translation>
    </message>
    <message>
        <source>The students&apos; names, one on each line, or a platform&apos;s CSV file</source>
        <translation>Los nombres de los estudiantes, uno por línea, o el archivo CSV de una plataforma</translation>
    </message>
    <message>
        <source>Save the marks in the form that Moodle or Canvas imports</source>
        <translation>Guarda las calificaciones en el formato que importa Moodle o Canvas</translation>
    </message>
    <message>
        <source>Save an HTML page for each student</source>
        <translation>Guarda una página HTML para cada estudiante</translation>
    </message>
    <message>
        <source>Let those pages tell what went wrong in hidden cases</source>
        <translation>Esas páginas dicen qué falló en los casos ocultos</translation>
    </message>
    <message>
        <source>Changed marks and comments (default: the .marks file beside the assignment)</source>
        <translation>Puntos cambiados y comentarios (por defecto: el archivo .marks junto a la tarea)</translation>
    </message>
    <message>
        <source>Instead of one assignment, check all lessons in a folder of workbooks</source>
        <translation>En vez de una tarea, comprobar todas las lecciones de una carpeta de cuadernos</translation>
    </message>
    <message>
        <source>%1 has points and comments on this work, which are not used. If you have renamed the assignment, rename that file too, or give it with --marks.</source>
        <translation>%1 tiene puntos y comentarios sobre estos trabajos, que no se usan. Si has cambiado el nombre de la tarea, cambia también el de ese archivo o indícalo con --marks.</translation>
    </message>
</context>
<context>
    <name>GradeTable</name>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Observación</translation>
    </message>
    <message>
        <source>Grades are saved as .csv or .html, and %1 is neither.</source>
        <translation>Las calificaciones se guardan como .csv o .html, y %1 no es ninguno de los dos.</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Comentario</translation>
    </message>
    <message>
        <source>Points changed from</source>
        <translation>Puntos antes del cambio</translation>
    </message>
</context>
<context>
    <name>Grader</name>
    <message>
        <source>It uses this keyword, or any “loop”</source>
        <translation>Usa esta palabra («loop»: un bucle)</translation>
    </message>
    <message>
        <source>There is no check “%1”. The checks are: %2.</source>
        <translation>No existe la comprobación «%1». Las comprobaciones son: %2.</translation>
    </message>
    <message>
        <source>Write the text to look for.</source>
        <translation>Escribe el texto que hay que buscar.</translation>
    </message>
    <message>
        <source>Only one number can be the last. Write both in one answer, such as “%1 %2”.</source>
        <translation>Solo un número puede ser el último. Escribe los dos en una respuesta, como «%1 %2».</translation>
    </message>
    <message>
        <source>One check wants “%1” printed, and another forbids it.</source>
        <translation>Una comprobación pide que se imprima «%1» y otra lo prohíbe.</translation>
    </message>
    <message>
        <source>A case cannot stop at a line of a %1 program.</source>
        <translation>Un caso no puede parar en una línea de un programa %1.</translation>
    </message>
</context>
<context>
    <name>Grading</name>
    <message>
        <source>Handed in for “%1”.</source>
        <translation>Entregado para «%1».</translation>
    </message>
    <message>
        <source>This assignment has no solution and no hidden case. Is it the students&apos; copy, instead of yours?</source>
        <translation>Esta tarea no tiene solución ni casos ocultos. ¿Es la copia de los estudiantes, en vez de la tuya?</translation>
    </message>
    <message>
        <source>This assignment has no cases to grade by.</source>
        <translation>Esta tarea no tiene casos con los que calificar.</translation>
    </message>
    <message>
        <source>The best of %1 programs counts: %2.</source>
        <translation>Cuenta el mejor de %1 programas: %2.</translation>
    </message>
    <message>
        <source>Your own solution fails case %1, so these marks may be unfair. %2</source>
        <translation>Tu propia solución falla el caso %1, así que estas calificaciones pueden ser injustas. %2</translation>
    </message>
    <message>
        <source>This is the starter program, unchanged.</source>
        <translation>Es el programa inicial, sin cambios.</translation>
    </message>
    <message>
        <source>The same program as: %1.</source>
        <translation>El mismo programa que: %1.</translation>
    </message>
    <message>
        <source>Your earlier points and comments are set aside.</source>
        <translation>Tus puntos y comentarios anteriores están apartados.</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Pregunta %1</translation>
    </message>
    <message>
        <source>Question %1 cannot be marked, so its points are given away. Try it in your own copy of the assignment.</source>
        <translation>La pregunta %1 no se puede calificar, así que sus puntos se regalan. Pruébala en tu propia copia de la tarea.</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>Caso %1</translation>
    </message>
    <message>
        <source>Q%1</source>
        <extracomment>Short for &quot;Question %1&quot;.</extracomment>
        <translation>P%1</translation>
    </message>
    <message>
        <source>A plain program file cannot hold answers, so these students get no points for the questions: %1. Ask for their workbooks, or the files that Hand In makes.</source>
        <translation>Un simple archivo de programa no puede contener respuestas, así que estos estudiantes no reciben puntos por las preguntas: %1. Pide sus cuadernos o los archivos que crea «Entregar».</translation>
    </message>
    <message>
        <source>Is “%1” the right assignment? The work was handed in for: %2.</source>
        <translation>¿Es «%1» la tarea correcta? Los trabajos se entregaron para: %2.</translation>
    </message>
    <message>
        <source>Nobody gets a point. Is “%1” the right assignment?</source>
        <translation>Nadie obtiene ningún punto. ¿Es «%1» la tarea correcta?</translation>
    </message>
</context>
<context>
    <name>Halts</name>
    <message>
        <source>Tenprint&apos;s built-in firmware cannot do this. It works with your own ROM images.</source>
        <translation>El firmware integrado de Tenprint no puede hacer esto. Sí funciona con tus propias imágenes ROM.</translation>
    </message>
    <message>
        <source>The processor jammed at address %1.</source>
        <translation>El procesador se atascó en la dirección %1.</translation>
    </message>
    <message>
        <source>The byte there is no instruction. Check the address after SYS, and the DATA.</source>
        <translation>El byte que hay ahí no es una instrucción. Revisa la dirección que sigue a SYS, y los DATA.</translation>
    </message>
    <message>
        <source>The program went to ROM address %1.</source>
        <translation>El programa fue a la dirección %1 de la ROM.</translation>
    </message>
    <message>
        <source>The program changed the vector at %1.</source>
        <translation>El programa cambió el vector de la dirección %1.</translation>
    </message>
    <message>
        <source>A C64 would hang here for ever.</source>
        <translation>Un C64 se quedaría bloqueado aquí para siempre.</translation>
    </message>
    <message>
        <source>A POKE has probably damaged BASIC&apos;s own memory.</source>
        <translation>Es probable que un POKE haya dañado la memoria del propio BASIC.</translation>
    </message>
    <message>
        <source>The program changed the C64&apos;s own code at %1.</source>
        <translation>El programa ha cambiado el código propio del C64 en %1.</translation>
    </message>
    <message>
        <source>The program sent machine code for the disk drive to run.</source>
        <translation>El programa ha enviado código máquina para que lo ejecute la unidad de disco.</translation>
    </message>
    <message>
        <source>Tenprint&apos;s drive cannot run code, so fast loaders and copy protection do not work.</source>
        <translation>La unidad de Tenprint no puede ejecutar código, así que los cargadores rápidos y las protecciones anticopia no funcionan.</translation>
    </message>
    <message>
        <source>The program switched BASIC&apos;s ROM off.</source>
        <translation>El programa ha desconectado la ROM de BASIC.</translation>
    </message>
    <message>
        <source>A C64 would crash here. Copy the ROMs to RAM before you change address 1.</source>
        <translation>Un C64 se bloquearía aquí. Copia las ROM a la RAM antes de cambiar la dirección 1.</translation>
    </message>
</context>
<context>
    <name>HandIn</name>
    <message>
        <source>Open the program that you want to hand in first.</source>
        <translation>Abre primero el programa que quieres entregar.</translation>
    </message>
    <message>
        <source>Hand In</source>
        <translation>Entregar</translation>
    </message>
    <message>
        <source>Your teacher needs your name to know whose program this is.</source>
        <translation>Tu profe necesita tu nombre para saber de quién es este programa.</translation>
    </message>
    <message>
        <source>Work to hand in</source>
        <translation>Trabajo para entregar</translation>
    </message>
    <message>
        <source>Give the file %1 to your teacher.</source>
        <translation>Dale el archivo %1 a tu profe.</translation>
    </message>
    <message>
        <source>You are handing in %1. Your name:</source>
        <translation>Vas a entregar %1. Tu nombre:</translation>
    </message>
    <message numerus="yes">
        <source>You have not answered %n question(s) with points.</source>
        <translation>
            <numerusform>No has respondido %n pregunta con puntos.</numerusform>
            <numerusform>No has respondido %n preguntas con puntos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Handout</name>
    <message>
        <source>Special characters</source>
        <translation>Caracteres especiales</translation>
    </message>
    <message>
        <source>In the listing</source>
        <translation>En el listado</translation>
    </message>
    <message>
        <source>Type in Tenprint</source>
        <translation>Escribe en Tenprint</translation>
    </message>
    <message>
        <source>Keys on a C64</source>
        <translation>Teclas en un C64</translation>
    </message>
    <message>
        <source>The program&apos;s screen</source>
        <translation>La pantalla del programa</translation>
    </message>
    <message>
        <source>Handouts need the program %1, which belongs in %2. Install Tenprint again to get it back.</source>
        <translation>Las fichas necesitan el programa %1, que debería estar en %2. Vuelve a instalar Tenprint para recuperarlo.</translation>
    </message>
    <message>
        <source>%1 could not color the program: %2</source>
        <translation>%1 no pudo colorear el programa: %2</translation>
    </message>
    <message>
        <source>There is no theme called “%1”. The themes are: %2.</source>
        <translation>No hay ningún tema llamado «%1». Los temas son: %2.</translation>
    </message>
    <message>
        <source>The handout could not be printed.</source>
        <translation>No se pudo imprimir la ficha.</translation>
    </message>
    <message>
        <source>%1, page %2 of %3</source>
        <translation>%1, página %2 de %3</translation>
    </message>
    <message>
        <source>The program is too long for a handout.</source>
        <translation>El programa es demasiado largo para una ficha.</translation>
    </message>
    <message>
        <source>Lines that only this preview leaves out: %L1</source>
        <translation>Líneas que solo faltan en esta vista previa: %L1</translation>
    </message>
    <message>
        <source>The program is too long to print. You can save it as HTML.</source>
        <translation>El programa es demasiado largo para imprimirlo. Puedes guardarlo como HTML.</translation>
    </message>
</context>
<context>
    <name>Hardware</name>
    <message>
        <source>Step an &amp;Instruction</source>
        <translation>A&amp;vanzar una instrucción</translation>
    </message>
    <message>
        <source>Machine Code</source>
        <translation>Código máquina</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>&amp;Back an Instruction</source>
        <translation>R&amp;etroceder una instrucción</translation>
    </message>
</context>
<context>
    <name>HelpMenu</name>
    <message>
        <source>Learn programming with mazes, in the BASIC of the Commodore 64 and in the Maze language.</source>
        <translation>Aprende a programar con laberintos, en el BASIC del Commodore 64 y en el lenguaje Maze.</translation>
    </message>
    <message>
        <source>Tenprint is free software under the GNU General Public License, version 3, and comes with no warranty. It holds none of Commodore&apos;s code.</source>
        <translation>Tenprint es software libre bajo la Licencia Pública General de GNU, versión 3, y se ofrece sin garantía. No contiene código de Commodore.</translation>
    </message>
    <message>
        <source>It is built with Qt %1 and QScintilla.</source>
        <translation>Está hecho con Qt %1 y QScintilla.</translation>
    </message>
    <message>
        <source>About Tenprint</source>
        <translation>Acerca de Tenprint</translation>
    </message>
    <message>
        <source>&amp;About Tenprint</source>
        <translation>&amp;Acerca de Tenprint</translation>
    </message>
    <message>
        <source>Ma&amp;nual</source>
        <translation>Ma&amp;nual</translation>
    </message>
    <message>
        <source>&amp;%1 Reference</source>
        <translation>Referencia de &amp;%1</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>From here on, this run does not go as it did when it was saved. Its later keys and changes are left out.</source>
        <translation>A partir de aquí, esta ejecución no va igual que cuando se guardó. Se omiten las teclas y los cambios posteriores.</translation>
    </message>
</context>
<context>
    <name>Ide</name>
    <message>
        <source>An IDE for teaching programming with mazes</source>
        <translation>Un entorno para enseñar a programar con laberintos</translation>
    </message>
    <message>
        <source>The files to open.</source>
        <translation>Los archivos que se van a abrir.</translation>
    </message>
</context>
<context>
    <name>KeyWording</name>
    <message>
        <source>Space</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Cursor down</source>
        <translation>Cursor abajo</translation>
    </message>
    <message>
        <source>Cursor right</source>
        <translation>Cursor a la derecha</translation>
    </message>
    <message>
        <source>Cursor up</source>
        <translation>Cursor arriba</translation>
    </message>
    <message>
        <source>Cursor left</source>
        <translation>Cursor a la izquierda</translation>
    </message>
    <message>
        <source>Joystick up</source>
        <translation>Joystick arriba</translation>
    </message>
    <message>
        <source>Joystick down</source>
        <translation>Joystick abajo</translation>
    </message>
    <message>
        <source>Joystick left</source>
        <translation>Joystick a la izquierda</translation>
    </message>
    <message>
        <source>Joystick right</source>
        <translation>Joystick a la derecha</translation>
    </message>
    <message>
        <source>Fire button</source>
        <translation>Botón de disparo</translation>
    </message>
</context>
<context>
    <name>Laboratory</name>
    <message>
        <source>This maze has %1 columns and %2 rows, but the C64&apos;s screen has only 40 and 25.</source>
        <translation>Este laberinto tiene %1 columnas y %2 filas, pero la pantalla del C64 solo tiene 40 y 25.</translation>
    </message>
    <message>
        <source>%1 is a level of walls. The laboratory needs one made of / and \.</source>
        <translation>%1 es un nivel de paredes. El laboratorio necesita uno hecho de / y \.</translation>
    </message>
    <message>
        <source>A level holds nothing but diagonals, and this maze has other characters in it.</source>
        <translation>Un nivel solo puede tener diagonales, y este laberinto tiene otros caracteres.</translation>
    </message>
    <message>
        <source>%1: the name must end in .level, .bas or .png.</source>
        <translation>%1: el nombre debe terminar en .level, .bas o .png.</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>Shortest solution</source>
        <translation>Solución más corta</translation>
    </message>
    <message>
        <source>Longest solution</source>
        <translation>Solución más larga</translation>
    </message>
    <message>
        <source>Loops</source>
        <translation>Circuitos</translation>
    </message>
    <message>
        <source>Longest path</source>
        <translation>Camino más largo</translation>
    </message>
    <message>
        <source>column %1, row %2</source>
        <translation>columna %1, fila %2</translation>
    </message>
    <message>
        <source>north %1</source>
        <translation>norte %1</translation>
    </message>
    <message>
        <source>east %1</source>
        <translation>este %1</translation>
    </message>
    <message>
        <source>south %1</source>
        <translation>sur %1</translation>
    </message>
    <message>
        <source>west %1</source>
        <translation>oeste %1</translation>
    </message>
    <message>
        <source>Loop of length %1 at %2</source>
        <translation>Circuito de longitud %1 en %2</translation>
    </message>
    <message>
        <source>Solution of length %1, from %2 to %3</source>
        <translation>Solución de longitud %1, de %2 a %3</translation>
    </message>
    <message>
        <source>Path of length %1, from %2 to %3</source>
        <translation>Camino de longitud %1, de %2 a %3</translation>
    </message>
    <message>
        <source>Size: %1 × %2</source>
        <translation>Tamaño: %1 × %2</translation>
    </message>
    <message>
        <source>Paths: %1</source>
        <translation>Caminos: %1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Other characters: %1</source>
        <translation>Otros caracteres: %1</translation>
    </message>
    <message>
        <source>%1, in all the mazes tried</source>
        <translation>%1, en todos los laberintos probados</translation>
    </message>
    <message>
        <source>%1, in the mazes that have one</source>
        <translation>%1, en los laberintos donde existe</translation>
    </message>
    <message>
        <source>Lengths of paths and loops</source>
        <translation>Longitudes de caminos y circuitos</translation>
    </message>
    <message>
        <source>A maze has from 1 to %1 columns and rows.</source>
        <translation>Un laberinto tiene de 1 a %1 columnas y filas.</translation>
    </message>
    <message>
        <source>The chance of / must be from 0 to 100 percent.</source>
        <translation>La probabilidad de / debe ser de 0 a 100 por ciento.</translation>
    </message>
    <message>
        <source>A search can try from 1 to %L1 mazes.</source>
        <translation>Una búsqueda puede probar de 1 a %L1 laberintos.</translation>
    </message>
    <message>
        <source>%1: no number is at least %2 and at most %3.</source>
        <translation>%1: ningún número es como mínimo %2 y como máximo %3.</translation>
    </message>
    <message>
        <source>Mazes tried: %L1. None of them fits.</source>
        <translation>Laberintos probados: %L1. Ninguno sirve.</translation>
    </message>
    <message>
        <source>Mazes tried: %L1. The last one fits.</source>
        <translation>Laberintos probados: %L1. El último sirve.</translation>
    </message>
    <message>
        <source>Mazes tried: %L1. Mazes that fit: %L2. The best is number %L3.</source>
        <translation>Laberintos probados: %L1. Laberintos que sirven: %L2. El mejor es el número %L3.</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>The System&apos;s Language</source>
        <translation>El idioma del sistema</translation>
    </message>
    <message>
        <source>%1 (model-translated)</source>
        <translation>%1 (traducido por un modelo)</translation>
    </message>
    <message>
        <source>The language will change when you start Tenprint again.</source>
        <translation>El idioma cambiará cuando vuelvas a abrir Tenprint.</translation>
    </message>
</context>
<context>
    <name>LessonList</name>
    <message>
        <source>Without a title</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Your assignments</source>
        <translation>Tus tareas</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>From your teacher</source>
        <translation>De tu docente</translation>
    </message>
    <message>
        <source>The task</source>
        <translation>La tarea</translation>
    </message>
    <message>
        <source>Finding bugs</source>
        <translation>Encontrar errores</translation>
    </message>
    <message>
        <source>Bugs</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Variations on 10 PRINT</source>
        <translation>Variaciones sobre 10 PRINT</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>Variación</translation>
    </message>
    <message>
        <source>A course is a folder of files from Save for Students, and %1 has none.</source>
        <translation>Un curso es una carpeta con archivos de «Guardar para estudiantes», y %1 no tiene ninguno.</translation>
    </message>
</context>
<context>
    <name>LevelScene</name>
    <message>
        <source>Solved!</source>
        <translation>Resuelto!</translation>
    </message>
    <message>
        <source>Locked!</source>
        <translation>Cerrada!</translation>
    </message>
    <message>
        <source>Bump!</source>
        <translation>Choque!</translation>
    </message>
    <message>
        <source>Moves: %1   Bumps: %2</source>
        <translation>Movimientos: %1   Choques: %2</translation>
    </message>
</context>
<context>
    <name>Marker</name>
    <message>
        <source>The program did not reach line %1 in time.</source>
        <translation>El programa no llegó a tiempo a la línea %1.</translation>
    </message>
    <message>
        <source>The program ended before it reached line %1.</source>
        <translation>El programa terminó antes de llegar a la línea %1.</translation>
    </message>
    <message>
        <source>The program is not in the language that the task asks for.</source>
        <translation>El programa no está en el lenguaje que pide el reto.</translation>
    </message>
    <message>
        <source>The program has already ended.</source>
        <translation>El programa ya ha terminado.</translation>
    </message>
    <message>
        <source>The program waits in INPUT, and the keys of this case do not end with %1.</source>
        <translation>El programa espera en INPUT, y las teclas de este caso no terminan con %1.</translation>
    </message>
    <message>
        <source>That was in the maze “%1”.</source>
        <translation>Fue en el laberinto «%1».</translation>
    </message>
    <message>
        <source>That was with run number %1.</source>
        <translation>Fue con el número de ejecución %1.</translation>
    </message>
    <message>
        <source>The task asks for a loop, but the program did not go round one.</source>
        <translation>El reto pide un bucle, pero el programa no recorrió ninguno.</translation>
    </message>
    <message>
        <source>The task asks for %1, but the program did not run a line with it.</source>
        <translation>El reto pide %1, pero el programa no ejecutó ninguna línea que lo tenga.</translation>
    </message>
    <message numerus="yes">
        <source>The program was still running after %n second(s). For this task it has to end.</source>
        <translation>
            <numerusform>El programa seguía en marcha tras %n segundo. En este reto tiene que terminar.</numerusform>
            <numerusform>El programa seguía en marcha tras %n segundos. En este reto tiene que terminar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The program was still changing things after %n second(s). For this task it has to come to rest.</source>
        <translation>
            <numerusform>El programa seguía cambiando cosas tras %n segundo. En este reto tiene que quedarse quieto.</numerusform>
            <numerusform>El programa seguía cambiando cosas tras %n segundos. En este reto tiene que quedarse quieto.</numerusform>
        </translation>
    </message>
    <message>
        <source>The program cannot start, because of “%1”. %2</source>
        <translation>El programa no puede empezar por culpa de «%1». %2</translation>
    </message>
    <message>
        <source>The program stopped to ask a question, but in this task nobody answers.</source>
        <translation>El programa se detuvo a preguntar, pero en este reto nadie responde.</translation>
    </message>
    <message>
        <source>The program asked one more question than this task has answers for.</source>
        <translation>El programa hizo una pregunta más de las que este reto responde.</translation>
    </message>
    <message>
        <source>That was in a maze of %1 by %2 cells.</source>
        <translation>Fue en un laberinto de %1 por %2 celdas.</translation>
    </message>
    <message>
        <source>To try the program, Tenprint typed “%1” into it.</source>
        <translation>Para probar el programa, Tenprint escribió «%1» en él.</translation>
    </message>
    <message>
        <source>cursor up</source>
        <translation>cursor arriba</translation>
    </message>
    <message>
        <source>cursor down</source>
        <translation>cursor abajo</translation>
    </message>
    <message>
        <source>cursor left</source>
        <translation>cursor izquierda</translation>
    </message>
    <message>
        <source>cursor right</source>
        <translation>cursor derecha</translation>
    </message>
    <message>
        <source>%1 (%2 times)</source>
        <translation>%1 (%2 veces)</translation>
    </message>
    <message>
        <source>To try the program, Tenprint pressed these keys: %1.</source>
        <translation>Para probar el programa, Tenprint pulsó estas teclas: %1.</translation>
    </message>
    <message>
        <source>That was in the maze “No. %1”, of %2 by %3 cells.</source>
        <translation>Fue en el laberinto «n.º %1», de %2 por %3 celdas.</translation>
    </message>
    <message>
        <source>The answer is right, but the program has to stop after it.</source>
        <translation>La respuesta es correcta, pero el programa debe detenerse después.</translation>
    </message>
    <message>
        <source>The task asks for %1 in a module, but no module ran a line with it.</source>
        <translation>El reto pide %1 en un módulo, pero ningún módulo ejecutó una línea que lo tenga.</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>%1 needs a newer version of Tenprint.</source>
        <translation>%1 necesita una versión más reciente de Tenprint.</translation>
    </message>
    <message>
        <source>%1 is damaged, or holds no marks.</source>
        <translation>%1 está dañado o no contiene calificaciones.</translation>
    </message>
    <message>
        <source>Not in this work, but their marks and comments are kept: %1</source>
        <translation>No están en estas entregas, pero se conservan sus puntos y comentarios: %1</translation>
    </message>
    <message>
        <source>The work or the assignment has changed since you marked: %1. Your earlier points and comments do not count until you keep them in “Grade a Class”.</source>
        <translation>El trabajo o la tarea ha cambiado desde que calificaste a: %1. Tus puntos y comentarios anteriores no cuentan hasta que los conserves en «Calificar una clase».</translation>
    </message>
    <message>
        <source>The work or the assignment has changed since you marked: %1. Your earlier points and comments do not count until you select the student and keep them.</source>
        <translation>El trabajo o la tarea ha cambiado desde que calificaste a: %1. Tus puntos y comentarios anteriores no cuentan hasta que selecciones el nombre y los conserves.</translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>S&amp;hare</source>
        <translation>C&amp;ompartir</translation>
    </message>
    <message>
        <source>&amp;Go To</source>
        <translation>&amp;Ir a</translation>
    </message>
    <message>
        <source>T&amp;yping Help</source>
        <translation>A&amp;yuda al escribir</translation>
    </message>
    <message>
        <source>M&amp;ore Panels</source>
        <translation>&amp;Más paneles</translation>
    </message>
    <message>
        <source>&amp;Text Size</source>
        <translation>&amp;Tamaño del texto</translation>
    </message>
    <message>
        <source>Go &amp;Forward</source>
        <translation>A&amp;vanzar</translation>
    </message>
    <message>
        <source>&amp;Go Back</source>
        <translation>R&amp;etroceder</translation>
    </message>
    <message>
        <source>Run N&amp;umber</source>
        <translation>Número de eje&amp;cución</translation>
    </message>
    <message>
        <source>For &amp;Teachers</source>
        <translation>Para &amp;docentes</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;jecutar</translation>
    </message>
    <message>
        <source>&amp;Maze</source>
        <translation>&amp;Laberinto</translation>
    </message>
    <message>
        <source>&amp;Classroom</source>
        <translation>&amp;Clase</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
</context>
<context>
    <name>MomentCommands</name>
    <message>
        <source>Save This Moment</source>
        <translation>Guardar este momento</translation>
    </message>
    <message>
        <source>Saved moments</source>
        <translation>Momentos guardados</translation>
    </message>
    <message>
        <source>Whoever opens %1 will be at this step, with the whole past behind it.</source>
        <translation>Quien abra %1 estará en este paso, con todo su pasado.</translation>
    </message>
    <message>
        <source>%1 was saved from a run on a C64&apos;s own ROMs. Choose your ROM folder, then open it again.</source>
        <translation>%1 se guardó desde una ejecución con las ROM originales de un C64. Elige tu carpeta de ROM y vuelve a abrirlo.</translation>
    </message>
    <message>
        <source>Save This &amp;Moment…</source>
        <translation>Guardar este mome&amp;nto…</translation>
    </message>
    <message>
        <source>This is not quite the moment that was saved in %1. The run went differently, perhaps in another version of Tenprint or on other ROMs.</source>
        <translation>Este no es exactamente el momento que se guardó en %1. La ejecución fue distinta, quizá en otra versión de Tenprint o con otras ROM.</translation>
    </message>
</context>
<context>
    <name>MomentFile</name>
    <message>
        <source>This run is too large to save. A moment holds up to %1 keys and changes, and up to %2 MB.</source>
        <translation>Esta ejecución es demasiado grande para guardarla. En un momento caben hasta %1 teclas y cambios, y hasta %2 MB.</translation>
    </message>
    <message>
        <source>%1 is damaged: its entry “%2” is missing or wrong.</source>
        <translation>%1 está dañado: su entrada «%2» falta o es incorrecta.</translation>
    </message>
    <message>
        <source>%1 is not a saved moment, or a part of it is missing.</source>
        <translation>%1 no es un momento guardado, o le falta una parte.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Tenprint. Update this one to open it.</source>
        <translation>%1 se guardó con un Tenprint más nuevo. Actualiza este para abrirlo.</translation>
    </message>
</context>
<context>
    <name>OutputChecks</name>
    <message>
        <source>The program printed %1, but the answer must be the last number, and that is %2.</source>
        <translation>El programa imprimió %1, pero la respuesta debe ser el último número, y ese es %2.</translation>
    </message>
    <message>
        <source>Its answer is</source>
        <translation>Su respuesta es</translation>
    </message>
    <message>
        <source>It prints this text</source>
        <translation>Imprime este texto</translation>
    </message>
    <message>
        <source>It prints only this text</source>
        <translation>Imprime solo este texto</translation>
    </message>
    <message>
        <source>It does not print this text</source>
        <translation>No imprime este texto</translation>
    </message>
    <message>
        <source>The program printed nothing. The right answer is “%1”.</source>
        <translation>El programa no imprimió nada. La respuesta correcta es «%1».</translation>
    </message>
    <message>
        <source>The program printed nothing after the last reply. The right answer is “%1”.</source>
        <translation>El programa no imprimió nada tras la última entrada. La respuesta correcta es «%1».</translation>
    </message>
    <message>
        <source>The last number that the program printed is %2. The right answer is %1.</source>
        <translation>El último número que imprimió el programa es %2. La respuesta correcta es %1.</translation>
    </message>
    <message>
        <source>The program printed “%2”. The right answer is “%1”.</source>
        <translation>El programa imprimió «%2». La respuesta correcta es «%1».</translation>
    </message>
    <message>
        <source>The program printed both “%1” and “%2”. Only the first is right.</source>
        <translation>El programa imprimió «%1» y también «%2». Solo lo primero es correcto.</translation>
    </message>
    <message>
        <source>The program printed nothing of its own. The task wants “%1”.</source>
        <translation>El programa no imprimió nada propio. El reto pide «%1».</translation>
    </message>
    <message>
        <source>The program printed “%2”. The task wants just “%1”.</source>
        <translation>El programa imprimió «%2». El reto pide solo «%1».</translation>
    </message>
    <message>
        <source>The program printed “%1”, which is wrong here.</source>
        <translation>El programa imprimió «%1», y aquí eso está mal.</translation>
    </message>
    <message>
        <source>The program printed “%2”, but “%1” is missing.</source>
        <translation>El programa escribió «%2», pero falta «%1».</translation>
    </message>
    <message>
        <source>Print the answer last: words may follow it, but no other numbers.</source>
        <translation>Escribe la respuesta al final: pueden seguirla palabras, pero no otros números.</translation>
    </message>
    <message>
        <source>Bumps are counted: the walker should look before it moves.</source>
        <translation>Los choques se cuentan: el caminante debe mirar antes de moverse.</translation>
    </message>
    <message>
        <source>The program printed “%2”. The right answer is “%1”, with no more numbers before, between or after.</source>
        <translation>El programa escribió «%2». La respuesta correcta es «%1», sin más números antes, en medio ni después.</translation>
    </message>
    <message>
        <source>Print the answer last: words may stand between and after its numbers, but no other numbers.</source>
        <translation>Escribe la respuesta al final: entre sus números y después puede haber palabras, pero no otros números.</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>%1 holds no workbook.</source>
        <translation>%1 no contiene ningún cuaderno.</translation>
    </message>
    <message>
        <source>It began as the same workbook as that of %1.</source>
        <translation>Empezó siendo el mismo cuaderno que el de %1.</translation>
    </message>
    <message>
        <source>Another workbook has the same name.</source>
        <translation>Otro cuaderno tiene el mismo nombre.</translation>
    </message>
    <message>
        <source>begun</source>
        <translation>empezada</translation>
    </message>
    <message>
        <source>only ticked</source>
        <translation>solo marcada</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>superada</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archivo</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Superado</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Observación</translation>
    </message>
    <message>
        <source>Class Overview</source>
        <translation>Resumen de la clase</translation>
    </message>
    <message>
        <source>passed the harder task too</source>
        <translation>también superado el reto más difícil</translation>
    </message>
</context>
<context>
    <name>ParserWords</name>
    <message>
        <source>Usage</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>OPTIONS</source>
        <translation>OPCIONES</translation>
    </message>
    <message>
        <source>COMMAND</source>
        <translation>COMANDO</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumentos</translation>
    </message>
    <message>
        <source>REQUIRED</source>
        <translation>OBLIGATORIO</translation>
    </message>
    <message>
        <source>Only with</source>
        <translation>Solo con</translation>
    </message>
    <message>
        <source>Not with</source>
        <translation>No con</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Print this help</source>
        <translation>Mostrar esta ayuda</translation>
    </message>
    <message>
        <source>Print Tenprint&apos;s version</source>
        <translation>Mostrar la versión de Tenprint</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>This was not expected: %1</source>
        <translation>Esto no se esperaba: %1</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 necesita un valor.</translation>
    </message>
    <message>
        <source>%1 needs %2 values.</source>
        <translation>%1 necesita %2 valores.</translation>
    </message>
    <message>
        <source>%1 can be given only once.</source>
        <translation>%1 solo se puede dar una vez.</translation>
    </message>
    <message>
        <source>%1: %2 is not from %3 to %4.</source>
        <translation>%1: %2 no está entre %3 y %4.</translation>
    </message>
    <message>
        <source>%1: “%2” is not one of these: %3</source>
        <translation>%1: «%2» no es uno de estos: %3</translation>
    </message>
    <message>
        <source>%1 cannot be “%2”.</source>
        <translation>%1 no puede ser «%2».</translation>
    </message>
    <message>
        <source>%1 works only with %2.</source>
        <translation>%1 solo funciona con %2.</translation>
    </message>
    <message>
        <source>%1 cannot be used with %2.</source>
        <translation>%1 no se puede usar con %2.</translation>
    </message>
    <message>
        <source>--help lists the options.</source>
        <translation>--help muestra las opciones.</translation>
    </message>
</context>
<context>
    <name>PlatformImport</name>
    <message>
        <source>To upload marks, the class list must be Moodle&apos;s grading worksheet or Canvas&apos;s gradebook.</source>
        <translation>Para subir las calificaciones, la lista de clase debe ser la hoja de calificaciones de Moodle o el libro de calificaciones de Canvas.</translation>
    </message>
    <message>
        <source>The file to upload has no mark for: %1</source>
        <translation>El archivo para subir no tiene calificación para: %1</translation>
    </message>
    <message>
        <source>This worksheet has no maximum grade. In Moodle, give the assignment points, not a scale.</source>
        <translation>Esta hoja no tiene calificación máxima. En Moodle, da puntos a la tarea, no una escala.</translation>
    </message>
</context>
<context>
    <name>PowerOn</name>
    <message>
        <source>A BASIC run&apos;s number must be from 1 to 999999.</source>
        <translation>En BASIC, el número de ejecución debe ser de 1 a 999999.</translation>
    </message>
    <message>
        <source>The disk in drive 8</source>
        <translation>El disco de la unidad 8</translation>
    </message>
</context>
<context>
    <name>Programs</name>
    <message>
        <source>A program can have at most %1 files.</source>
        <translation>Un programa puede tener como máximo %1 archivos.</translation>
    </message>
    <message>
        <source>The program in this file is damaged, or in a language that this Tenprint does not have.</source>
        <translation>El programa de este archivo está dañado o en un lenguaje que este Tenprint no tiene.</translation>
    </message>
</context>
<context>
    <name>Questions</name>
    <message>
        <source>None: the program stops</source>
        <translation>Ninguna: el programa se detiene</translation>
    </message>
    <message>
        <source>The answer is too long to type.</source>
        <translation>La respuesta es demasiado larga para escribirla.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>North</source>
        <translation>Norte</translation>
    </message>
    <message>
        <source>East</source>
        <translation>Este</translation>
    </message>
    <message>
        <source>South</source>
        <translation>Sur</translation>
    </message>
    <message>
        <source>West</source>
        <translation>Oeste</translation>
    </message>
    <message>
        <source>Nowhere: it bumps</source>
        <translation>A ningún sitio: choca</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Arriba</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Abajo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Up and left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Up and right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Down and left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Down and right</source>
        <translation>Abajo a la derecha</translation>
    </message>
    <message>
        <source>The way that the walker goes on that move cannot be told.</source>
        <translation>No se puede saber hacia dónde va el caminante en ese movimiento.</translation>
    </message>
    <message>
        <source>“%1” has no value there: %2</source>
        <translation>«%1» no tiene valor ahí: %2</translation>
    </message>
    <message>
        <source>Type your answer first. A guess is fine.</source>
        <translation>Escribe primero tu respuesta. Vale adivinar.</translation>
    </message>
    <message>
        <source>Type the number of a line.</source>
        <translation>Escribe el número de una línea.</translation>
    </message>
    <message>
        <source>There is no line %1 that does anything.</source>
        <translation>No hay ninguna línea %1 que haga algo.</translation>
    </message>
    <message>
        <source>Type a number.</source>
        <translation>Escribe un número.</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>The question is about the starter, and there is none.</source>
        <translation>La pregunta trata del programa inicial, y no hay ninguno.</translation>
    </message>
    <message>
        <source>Answer: %1</source>
        <translation>Respuesta: %1</translation>
    </message>
    <message>
        <source>A wrong answer goes to: %1</source>
        <translation>Una respuesta incorrecta lleva a: %1</translation>
    </message>
    <message>
        <source>With other run numbers: %1</source>
        <translation>Con otros números de ejecución: %1</translation>
    </message>
    <message>
        <source>Question %1 cannot be asked. %2</source>
        <translation>La pregunta %1 no se puede plantear. %2</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Pregunta %1</translation>
    </message>
    <message>
        <source>Predicted “%1”, which is right.</source>
        <translation>La predicción «%1» es correcta.</translation>
    </message>
    <message>
        <source>Predicted “%1”, but “%2” is right.</source>
        <translation>La predicción fue «%1», pero «%2» es lo correcto.</translation>
    </message>
    <message>
        <source>Not answered.</source>
        <translation>Sin responder.</translation>
    </message>
    <message>
        <source>This question cannot be marked, so it costs no points.</source>
        <translation>Esta pregunta no se puede calificar, así que no quita puntos.</translation>
    </message>
    <message>
        <source>The program does not run.</source>
        <translation>El programa no se ejecuta.</translation>
    </message>
    <message>
        <source>The program does not end, so the question needs a line or a move.</source>
        <translation>El programa no termina, así que la pregunta necesita una línea o un movimiento.</translation>
    </message>
    <message>
        <source>The program waits for more keys than the question gives it.</source>
        <translation>El programa espera más teclas de las que le da la pregunta.</translation>
    </message>
    <message>
        <source>The program has no line %1 that does anything.</source>
        <translation>El programa no tiene ninguna línea %1 que haga algo.</translation>
    </message>
    <message>
        <source>The run does not come to line %1.</source>
        <translation>La ejecución no llega a la línea %1.</translation>
    </message>
    <message>
        <source>Line %1 does not run %2 times.</source>
        <translation>La línea %1 no se ejecuta %2 veces.</translation>
    </message>
    <message>
        <source>Line %1 does not come to an end.</source>
        <translation>La línea %1 no llega a terminar.</translation>
    </message>
    <message>
        <source>The walker does not make move %1.</source>
        <translation>El caminante no llega a hacer el movimiento %1.</translation>
    </message>
    <message>
        <source>You type %1.</source>
        <translation>Escribes %1.</translation>
    </message>
    <message>
        <source>Line %1 is about to run for the first time.</source>
        <translation>La línea %1 va a ejecutarse por primera vez.</translation>
    </message>
    <message>
        <source>Line %1 is about to run for the second time.</source>
        <translation>La línea %1 va a ejecutarse por segunda vez.</translation>
    </message>
    <message>
        <source>Line %1 is about to run for the third time.</source>
        <translation>La línea %1 va a ejecutarse por tercera vez.</translation>
    </message>
    <message>
        <source>Line %1 has run %2 times, and is about to run again.</source>
        <translation>La línea %1 se ha ejecutado %2 veces y va a ejecutarse otra vez.</translation>
    </message>
    <message>
        <source>Which line runs after it?</source>
        <translation>¿Qué línea se ejecuta después?</translation>
    </message>
    <message>
        <source>What is %1 after that line?</source>
        <translation>¿Cuánto vale %1 después de esa línea?</translation>
    </message>
    <message>
        <source>What is %1 after move %2?</source>
        <translation>¿Cuánto vale %1 después del movimiento %2?</translation>
    </message>
    <message>
        <source>What is %1 when the program has ended?</source>
        <translation>¿Cuánto vale %1 cuando el programa ha terminado?</translation>
    </message>
    <message>
        <source>What does that line print?</source>
        <translation>¿Qué imprime esa línea?</translation>
    </message>
    <message>
        <source>What is printed on the way to move %1?</source>
        <translation>¿Qué se imprime de camino al movimiento %1?</translation>
    </message>
    <message>
        <source>What does the program print?</source>
        <translation>¿Qué imprime el programa?</translation>
    </message>
    <message>
        <source>Where does the walker go next?</source>
        <translation>¿Adónde va el caminante a continuación?</translation>
    </message>
    <message>
        <source>Where does the walker go on move %1?</source>
        <translation>¿Adónde va el caminante en el movimiento %1?</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <extracomment>A variable and its value.</extracomment>
        <translation>%1 vale %2</translation>
    </message>
    <message>
        <source>Just before that line, %1.</source>
        <translation>Justo antes de esa línea, %1.</translation>
    </message>
    <message>
        <source>Before move %1, %2.</source>
        <translation>Antes del movimiento %1, %2.</translation>
    </message>
    <message>
        <source>At the start, %1.</source>
        <translation>Al principio, %1.</translation>
    </message>
    <message>
        <source>The answer depends on chance, so students can only guess. Ask about one line, and put what decides it under Given.</source>
        <translation>La respuesta depende del azar, así que solo se puede adivinar. Pregunta por una línea y pon en «Datos» lo que la decide.</translation>
    </message>
    <message>
        <source>The four numbers are for north, east, south and west: 1 is open, 0 is a wall.</source>
        <translation>Los cuatro números son para el norte, el este, el sur y el oeste: 1 es abierto y 0 es una pared.</translation>
    </message>
    <message>
        <source>More than numbers is printed. Type the words too.</source>
        <translation>No solo se imprimen números. Escribe también las palabras.</translation>
    </message>
    <message>
        <source>No answer came, since a plain program file cannot hold one.</source>
        <translation>No llegó ninguna respuesta, porque un simple archivo de programa no puede contenerla.</translation>
    </message>
    <message>
        <source>Give all of it, with any words.</source>
        <translation>Indícalo todo, también las palabras.</translation>
    </message>
</context>
<context>
    <name>Recording</name>
    <message>
        <source>The GIF would be larger than %1 MB. Make it shorter, or its scale smaller.</source>
        <translation>El GIF ocuparía más de %1 MB. Acórtalo o reduce su escala.</translation>
    </message>
    <message>
        <source>No walker moves in this part of the run, so there is no frame for each move.</source>
        <translation>Ningún caminante se mueve en esta parte de la ejecución, así que no puede haber un fotograma por movimiento.</translation>
    </message>
    <message>
        <source>The speed must be from %1 to %2.</source>
        <translation>La velocidad debe ser de %1 a %2.</translation>
    </message>
    <message>
        <source>A GIF can show from %1 to %2 steps or moves a second.</source>
        <translation>Un GIF puede mostrar de %1 a %2 pasos o movimientos por segundo.</translation>
    </message>
    <message>
        <source>A GIF can be from %1 to %2 seconds long.</source>
        <translation>Un GIF puede durar de %1 a %2 segundos.</translation>
    </message>
    <message>
        <source>The pause at the end must fit into the GIF&apos;s length: from %1 to %2 seconds.</source>
        <translation>La pausa final debe caber en la duración del GIF: de %1 a %2 segundos.</translation>
    </message>
    <message>
        <source>The scale must be from %1 to %2.</source>
        <translation>La escala debe ser de %1 a %2.</translation>
    </message>
    <message>
        <source>The crop must hold at least one character, and lie inside the 40 columns and 25 rows.</source>
        <translation>El recorte debe tener al menos un carácter y quedar dentro de las 40 columnas y 25 filas.</translation>
    </message>
    <message>
        <source>The GIF would have about %L1 MB, and the limit is %L2 MB. Cut it off after %L3 seconds, or make its scale smaller.</source>
        <translation>El GIF tendría unos %L1 MB, y el límite es de %L2 MB. Córtalo después de %L3 segundos o reduce su escala.</translation>
    </message>
</context>
<context>
    <name>Remarks</name>
    <message>
        <source>0 means false, so the rest of the line is skipped.</source>
        <translation>0 significa falso, así que se salta el resto de la línea.</translation>
    </message>
    <message>
        <source>Anything but 0 means true, so the rest of the line runs.</source>
        <translation>Todo lo que no es 0 significa verdadero, así que se ejecuta el resto de la línea.</translation>
    </message>
    <message>
        <source>Anything but 0 means true, so the program goes to line %1.</source>
        <translation>Todo lo que no es 0 significa verdadero, así que el programa va a la línea %1.</translation>
    </message>
    <message>
        <source>The volume is 0, so the sound cannot be heard. POKE 54296,15 turns it up.</source>
        <translation>El volumen está a 0, así que el sonido no se oye. POKE 54296,15 lo sube.</translation>
    </message>
    <message>
        <source>Sprite %1 has no shape yet. Address %2 says where its shape is: 13 stands for 832 to 894.</source>
        <translation>El sprite %1 aún no tiene forma. La dirección %2 dice dónde está su forma: 13 significa de 832 a 894.</translation>
    </message>
    <message>
        <source>Sprite %1 cannot be seen yet, because its shape, at %2 to %3, is all zeros.</source>
        <translation>El sprite %1 aún no se ve, porque su forma, de %2 a %3, solo tiene ceros.</translation>
    </message>
</context>
<context>
    <name>RomFolder</name>
    <message>
        <source>%1 is not a folder. Choose the folder that holds the ROM images basic, kernal and chargen.</source>
        <translation>%1 no es una carpeta. Elige la carpeta que contiene las imágenes ROM basic, kernal y chargen.</translation>
    </message>
    <message>
        <source>The C64 does not start with the ROM images in %1. The basic or the kernal image is damaged, or is not the original.</source>
        <translation>El C64 no arranca con las imágenes ROM de %1. La imagen basic o la kernal está dañada, o no es la original.</translation>
    </message>
    <message>
        <source>%1 has no file named %2. A ROM folder needs the three images basic, kernal and chargen.</source>
        <translation>%1 no tiene ningún archivo llamado %2. Una carpeta de ROM necesita las tres imágenes: basic, kernal y chargen.</translation>
    </message>
    <message>
        <source>%1 is not a %2 image: its size in bytes is %3, and should be %4.</source>
        <translation>%1 no es una imagen %2: su tamaño en bytes es %3 y debería ser %4.</translation>
    </message>
    <message>
        <source>%1 has the right size, but is not the %2 ROM of a Commodore 64.</source>
        <translation>%1 tiene el tamaño correcto, pero no es la ROM %2 de un Commodore 64.</translation>
    </message>
</context>
<context>
    <name>RunCommand</name>
    <message>
        <source>Save the last picture</source>
        <translation>Guarda la última imagen</translation>
    </message>
    <message>
        <source>Print the whole result as JSON</source>
        <translation>Muestra todo el resultado como JSON</translation>
    </message>
    <message>
        <source>The program is waiting for input. Give it keys with --keys.</source>
        <translation>El programa espera que escribas algo. Dale teclas con --keys.</translation>
    </message>
    <message>
        <source>Run a program at full speed</source>
        <translation>Ejecuta un programa a toda velocidad</translation>
    </message>
    <message>
        <source>Stopped at step %1. --max-steps and --max-seconds set the limits.</source>
        <translation>Parado en el paso %1. --max-steps y --max-seconds fijan los límites.</translation>
    </message>
    <message>
        <source>A .bas, .prg, .d64 or .maze file</source>
        <translation>Un archivo .bas, .prg, .d64 o .maze</translation>
    </message>
</context>
<context>
    <name>RunOptions</name>
    <message>
        <source>The run number: 1 to 999999 for BASIC, any whole number for Maze</source>
        <translation>El número de ejecución: de 1 a 999999 en BASIC, cualquier entero en Maze</translation>
    </message>
    <message>
        <source>Stop before step N+1 (BASIC&apos;s default: 10000000)</source>
        <translation>Se para antes del paso N+1 (por defecto en BASIC: 10000000)</translation>
    </message>
    <message>
        <source>Stop after this much of the machine&apos;s time (BASIC&apos;s default: one day)</source>
        <translation>Se para después de este tiempo de la máquina (por defecto en BASIC: un día)</translation>
    </message>
    <message>
        <source>BASIC: keys to type when the C64 asks for one, such as &quot;yes{return}&quot;</source>
        <translation>BASIC: teclas que se pulsan cuando el C64 las pide, como &quot;si{return}&quot;</translation>
    </message>
    <message>
        <source>BASIC: a .d64 image or a folder as drive 8; it is never changed</source>
        <translation>BASIC: una imagen .d64 o una carpeta como unidad 8; nunca se modifica</translation>
    </message>
    <message>
        <source>BASIC: run on your own basic, kernal and chargen images</source>
        <translation>BASIC: ejecuta con tus propias imágenes basic, kernal y chargen</translation>
    </message>
    <message>
        <source>Maze: a .level file or a generated level (default: keyed:12x8)</source>
        <translation>Maze: un archivo .level o un nivel generado (por defecto: keyed:12x8)</translation>
    </message>
    <message>
        <source>Maze: stop after move N (default: the level&apos;s, or 1000000)</source>
        <translation>Maze: se para después del movimiento N (por defecto: lo que diga el nivel, o 1000000)</translation>
    </message>
    <message>
        <source>--max-seconds needs a number of seconds, 0 or more.</source>
        <translation>--max-seconds necesita un número de segundos, 0 o más.</translation>
    </message>
    <message>
        <source>%1 is the name of a program, a level or a disk. Choose a name that ends in %2.</source>
        <translation>%1 es el nombre de un programa, un nivel o un disco. Elige un nombre que termine en %2.</translation>
    </message>
    <message>
        <source>%1 is a %2 program, and those have no use for %3.</source>
        <translation>%1 es un programa %2, y esos no usan %3.</translation>
    </message>
</context>
<context>
    <name>SchoolDefaults</name>
    <message>
        <source>The variable %1 is not set.</source>
        <translation>La variable %1 no está definida.</translation>
    </message>
    <message>
        <source>Save this file as UTF-8.</source>
        <translation>Este archivo debe guardarse como UTF-8.</translation>
    </message>
    <message>
        <source>This file is for a newer Tenprint.</source>
        <translation>Este archivo es para un Tenprint más reciente.</translation>
    </message>
    <message>
        <source>Give the language as a code, such as de.</source>
        <translation>El idioma debe ser un código, como es.</translation>
    </message>
    <message>
        <source>A line here begins with language =, workbooks =, courses = or examples =.</source>
        <translation>Aquí una línea empieza por language =, workbooks =, courses = o examples =.</translation>
    </message>
    <message>
        <source>Write examples = yes or examples = no.</source>
        <translation>Debe ser examples = yes o examples = no.</translation>
    </message>
</context>
<context>
    <name>SearchCommand</name>
    <message>
        <source>Columns and rows</source>
        <translation>Columnas y filas</translation>
    </message>
    <message>
        <source>The chance of / in percent</source>
        <translation>La probabilidad de / en porcentaje</translation>
    </message>
    <message>
        <source>Which series of mazes to try</source>
        <translation>Qué serie de laberintos probar</translation>
    </message>
    <message>
        <source>Has a solution; the default when nothing else is asked</source>
        <translation>Tiene solución; es lo que se busca si no se pide otra cosa</translation>
    </message>
    <message>
        <source>%1: exactly, at least, at most, or between</source>
        <translation>%1: exactamente, como mínimo, como máximo o entre dos valores</translation>
    </message>
    <message>
        <source>Try them all, and take the one with the highest value</source>
        <translation>Los prueba todos y elige el de valor más alto</translation>
    </message>
    <message>
        <source>Try them all, and take the one with the lowest value</source>
        <translation>Los prueba todos y elige el de valor más bajo</translation>
    </message>
    <message>
        <source>The most mazes to try: a million, or fewer if they are large</source>
        <translation>Cuántos laberintos probar como máximo: un millón, o menos si son grandes</translation>
    </message>
    <message>
        <source>Save the maze as .level, .bas or .png</source>
        <translation>Guarda el laberinto como .level, .bas o .png</translation>
    </message>
    <message>
        <source>Print one JSON object</source>
        <translation>Muestra un objeto JSON</translation>
    </message>
    <message>
        <source>--size needs columns and rows, such as 40x25, and not &quot;%1&quot;.</source>
        <translation>--size necesita columnas y filas, como 40x25, y no «%1».</translation>
    </message>
    <message>
        <source>Generate and test 10 PRINT mazes until one fits</source>
        <translation>Genera y prueba laberintos 10 PRINT hasta que uno sirva</translation>
    </message>
    <message>
        <source>--%1 needs a number or a range, such as 3, 3.., ..9 or 3..9, and not &quot;%2&quot;.</source>
        <translation>--%1 necesita un número o un intervalo, como 3, 3.., ..9 o 3..9, y no «%2».</translation>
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
        <translation>y otras %1</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Caminante</translation>
    </message>
    <message>
        <source>There is no walker.</source>
        <translation>No hay caminante.</translation>
    </message>
    <message>
        <source>Moves: %1</source>
        <translation>Movimientos: %1</translation>
    </message>
    <message>
        <source>Has a key</source>
        <translation>Tiene una llave</translation>
    </message>
    <message>
        <source>Bump!</source>
        <translation>Choque!</translation>
    </message>
    <message>
        <source>Column %1, row %2</source>
        <translation>Columna %1, fila %2</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
</context>
<context>
    <name>Slips</name>
    <message>
        <source>Your solution without “%1”</source>
        <translation>Tu solución sin «%1»</translation>
    </message>
    <message>
        <source>Your solution with “%1” for “%2”</source>
        <translation>Tu solución con «%1» en vez de «%2»</translation>
    </message>
</context>
<context>
    <name>StatementMap</name>
    <message>
        <source>The changed program has no right place to go on from. Undo the change, or start again.</source>
        <translation>En el programa cambiado no hay un lugar correcto desde el que seguir. Deshaz el cambio o empieza de nuevo.</translation>
    </message>
</context>
<context>
    <name>StrayPoke</name>
    <message>
        <source>Line %1 wrote into the program itself, and damaged it: its POKE went to address %2.</source>
        <translation>La línea %1 escribió en el propio programa y lo dañó: su POKE fue a la dirección %2.</translation>
    </message>
    <message>
        <source>The screen ends at %1.</source>
        <translation>La pantalla termina en %1.</translation>
    </message>
    <message>
        <source>Your text in the editor is unharmed.</source>
        <translation>Tu texto en el editor está intacto.</translation>
    </message>
</context>
<context>
    <name>Submission</name>
    <message>
        <source>This file needs a newer version of Tenprint.</source>
        <translation>Este archivo necesita una versión más nueva de Tenprint.</translation>
    </message>
    <message>
        <source>This file is damaged, or was not made by Hand In.</source>
        <translation>Este archivo está dañado, o no se creó con Entregar.</translation>
    </message>
</context>
<context>
    <name>Themes</name>
    <message>
        <source>&amp;Dark Theme</source>
        <translation>Tema &amp;oscuro</translation>
    </message>
    <message>
        <source>&amp;Projector Mode</source>
        <translation>Modo &amp;proyector</translation>
    </message>
</context>
<context>
    <name>TraceTable</name>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Statement</source>
        <translation>Sentencia</translation>
    </message>
</context>
<context>
    <name>Translations</name>
    <message>
        <source>en</source>
        <extracomment>Not a word, but the code of this file&apos;s language, such as de.</extracomment>
        <translation>es</translation>
    </message>
</context>
<context>
    <name>UndoneFiles</name>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>No, Thanks</source>
        <translation>No, gracias</translation>
    </message>
    <message>
        <source>Drive 8 no longer has these files as they were last saved: %1. Keep them on a disk of their own?</source>
        <translation>La unidad 8 ya no tiene estos archivos como se guardaron por última vez: %1. ¿Quieres conservarlos en un disco aparte?</translation>
    </message>
    <message>
        <source>rescued-files</source>
        <translation>archivos-rescatados</translation>
    </message>
    <message>
        <source>Disk images</source>
        <translation>Imágenes de disco</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>The program has no variable “%1”.</source>
        <translation>El programa no tiene ninguna variable «%1».</translation>
    </message>
    <message>
        <source>Nothing has written it since the run began.</source>
        <translation>Nada ha escrito ahí desde que empezó la ejecución.</translation>
    </message>
    <message>
        <source>The walker has not moved yet.</source>
        <translation>El caminante aún no se ha movido.</translation>
    </message>
    <message>
        <source>In move %1 the walker tried to go %2, and bumped.</source>
        <translation>En el movimiento %1, el caminante intentó ir al %2 y chocó.</translation>
    </message>
    <message>
        <source>In move %1 the walker went %2.</source>
        <translation>En el movimiento %1, el caminante fue al %2.</translation>
    </message>
    <message>
        <source>That line has no statement that the program could ever come to.</source>
        <translation>Esa línea no tiene ninguna sentencia a la que el programa pueda llegar.</translation>
    </message>
    <message>
        <source>Line %1 has not run.</source>
        <translation>La línea %1 no se ha ejecutado.</translation>
    </message>
    <message>
        <source>The rest of line %1 has not run.</source>
        <translation>El resto de la línea %1 no se ha ejecutado.</translation>
    </message>
    <message numerus="yes">
        <source>Line %1 has run %n time(s).</source>
        <translation>
            <numerusform>La línea %1 se ha ejecutado %n vez.</numerusform>
            <numerusform>La línea %1 se ha ejecutado %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>The run has only just begun.</source>
        <translation>La ejecución acaba de empezar.</translation>
    </message>
    <message>
        <source>Nothing that has run leads there.</source>
        <translation>Nada de lo que se ha ejecutado lleva hasta ahí.</translation>
    </message>
    <message>
        <source>Nothing has given it a value.</source>
        <translation>Nada le ha dado un valor.</translation>
    </message>
    <message>
        <source>The chain goes back only to where you edited the program.</source>
        <translation>La cadena solo llega hasta donde editaste el programa.</translation>
    </message>
    <message>
        <source>In this run, only the last write to a variable or a cell can be found.</source>
        <translation>En esta ejecución solo se puede encontrar la última escritura en una variable o celda.</translation>
    </message>
    <message>
        <source>The screen has scrolled since it was written.</source>
        <translation>La pantalla se ha desplazado desde que se escribió.</translation>
    </message>
</context>
<context>
    <name>WhyCommand</name>
    <message>
        <source>A .bas, .prg, .d64 or .maze file</source>
        <translation>Un archivo .bas, .prg, .d64 o .maze</translation>
    </message>
    <message>
        <source>Ask about a variable or an element</source>
        <translation>Preguntar por una variable o un elemento</translation>
    </message>
    <message>
        <source>Ask about a character on the screen; 0,0 is top left</source>
        <translation>Preguntar por un carácter de la pantalla; 0,0 es arriba a la izquierda</translation>
    </message>
    <message>
        <source>Ask why a line of the main file ran, or why not</source>
        <translation>Preguntar por qué se ejecutó una línea del archivo principal, o por qué no</translation>
    </message>
    <message>
        <source>Print the answer as JSON</source>
        <translation>Escribir la respuesta como JSON</translation>
    </message>
    <message>
        <source>Ask one thing, with --variable, --cell or --line.</source>
        <translation>Pregunta por una sola cosa, con --variable, --cell o --line.</translation>
    </message>
    <message>
        <source>The program has no line %1.</source>
        <translation>El programa no tiene línea %1.</translation>
    </message>
    <message>
        <source>--cell needs a column from 0 to 39 and a row from 0 to 24, as in 12,3.</source>
        <translation>--cell necesita una columna de 0 a 39 y una fila de 0 a 24, como en 12,3.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Explain a value, or why a line did not run</source>
        <translation>Explicar un valor, o por qué no se ejecutó una línea</translation>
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
        <translation>Dirección %1</translation>
    </message>
    <message>
        <source>Character in column %1, row %2</source>
        <translation>Carácter de la columna %1, fila %2</translation>
    </message>
    <message>
        <source>Color in column %1, row %2</source>
        <translation>Color de la columna %1, fila %2</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>Instruction at %1</source>
        <translation>Instrucción en %1</translation>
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
        <translation>norte</translation>
    </message>
    <message>
        <source>east</source>
        <translation>este</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sur</translation>
    </message>
    <message>
        <source>west</source>
        <translation>oeste</translation>
    </message>
</context>
<context>
    <name>Work</name>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…y %n más.</numerusform>
            <numerusform>…y %n más.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was deleted or moved. Save it to keep what is here.</source>
        <translation>%1 se ha borrado o movido. Guárdalo para conservar lo que hay aquí.</translation>
    </message>
    <message>
        <source>Another window or program has emptied %1. Save it to keep what is here.</source>
        <translation>Otra ventana u otro programa ha vaciado %1. Guárdalo para conservar lo que hay aquí.</translation>
    </message>
    <message>
        <source>%1 was changed in another window or program, and you have changes of your own here.</source>
        <translation>%1 se cambió en otra ventana o programa, y aquí tienes tus propios cambios.</translation>
    </message>
    <message>
        <source>Load the Other Version</source>
        <translation>Cargar la otra versión</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation>Conservar la mía</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Guardar como</translation>
    </message>
    <message>
        <source>Your latest work is not saved yet. Tenprint keeps trying. %1</source>
        <translation>Tu último trabajo aún no está guardado. Tenprint sigue intentándolo. %1</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>%1 was changed in another window or program. If you replace it, those changes are lost.</source>
        <translation>%1 se cambió en otra ventana o programa. Si lo reemplazas, esos cambios se perderán.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Nothing is lost: your work is still here.</source>
        <translation>No se ha perdido nada: tu trabajo sigue aquí.</translation>
    </message>
    <message>
        <source>Do you want to save your changes to %1?</source>
        <translation>¿Quieres guardar tus cambios en %1?</translation>
    </message>
    <message>
        <source>Don&apos;t Save</source>
        <translation>No guardar</translation>
    </message>
</context>
<context>
    <name>WorkbookFile</name>
    <message>
        <source>%1 needs a newer version of Tenprint.</source>
        <translation>%1 necesita una versión más reciente de Tenprint.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is not a workbook.</source>
        <translation>%1 está dañado o no es un cuaderno.</translation>
    </message>
    <message>
        <source>%1 is damaged, so some of its work may be missing.</source>
        <translation>%1 está dañado, así que puede faltar parte del trabajo.</translation>
    </message>
</context>
<context>
    <name>Worksheet</name>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>Fecha:</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>El programa</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Tu reto</translation>
    </message>
    <message>
        <source>A harder task</source>
        <translation>Un reto más difícil</translation>
    </message>
    <message>
        <source>Answer key: %1</source>
        <translation>Soluciones: %1</translation>
    </message>
    <message>
        <source>Solution: %1</source>
        <translation>Solución: %1</translation>
    </message>
    <message>
        <source>The harder task: %1</source>
        <translation>El reto más difícil: %1</translation>
    </message>
    <message>
        <source>The program&apos;s screen</source>
        <translation>La pantalla del programa</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Pregunta %1</translation>
    </message>
    <message>
        <source>run number %1</source>
        <translation>número de ejecución %1</translation>
    </message>
    <message>
        <source>points: %1</source>
        <translation>puntos: %1</translation>
    </message>
    <message>
        <source>It earns points, so only the key from the teacher&apos;s own copy has its answer.</source>
        <translation>Da puntos, así que su respuesta solo aparece en las soluciones de la copia del docente.</translation>
    </message>
    <message>
        <source>Answer:</source>
        <translation>Respuesta:</translation>
    </message>
    <message>
        <source>Be the computer: write down each statement that runs.</source>
        <translation>Haz de ordenador: anota cada sentencia que se ejecuta.</translation>
    </message>
    <message>
        <source>Be the computer: write down each statement that runs, and each value that it changes.</source>
        <translation>Haz de ordenador: anota cada sentencia que se ejecuta y cada valor que cambia.</translation>
    </message>
    <message>
        <source>Trace table</source>
        <translation>Tabla de seguimiento</translation>
    </message>
    <message>
        <source>You type %1.</source>
        <translation>Escribes %1.</translation>
    </message>
    <message>
        <source>Printed</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Chance decides this answer, so on paper students can only guess. It holds for run number %1.</source>
        <translation>El azar decide esta respuesta, así que en papel solo se puede adivinar. Vale para el número de ejecución %1.</translation>
    </message>
    <message>
        <source>Chance has a part in these steps. To see what it chooses, step through run number %1 in Tenprint.</source>
        <translation>El azar interviene en estos pasos. Para ver qué elige, sigue paso a paso la ejecución número %1 en Tenprint.</translation>
    </message>
</context>
<context>
    <name>tenprint::cli::LevelCommand</name>
    <message>
        <source>Write a generated level</source>
        <translation>Escribe un nivel generado</translation>
    </message>
    <message>
        <source>perfect:WxH, braided:WxH, keyed:WxH or tenprint:WxH</source>
        <translation>perfect:WxH, braided:WxH, keyed:WxH o tenprint:WxH (W es el ancho y H, el alto)</translation>
    </message>
    <message>
        <source>Which level of that kind and size (default 1)</source>
        <translation>Qué nivel de ese tipo y tamaño (por defecto: 1)</translation>
    </message>
    <message>
        <source>The .level file to write (default: standard output)</source>
        <translation>El archivo .level que se va a crear (por defecto: la salida estándar)</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::AddressPanel</name>
    <message>
        <source>Go to…</source>
        <translation>Ir a…</translation>
    </message>
    <message>
        <source>Go to an address</source>
        <translation>Ir a una dirección</translation>
    </message>
    <message>
        <source>Type an address such as 53280 or $D020, or a word such as border, and press Enter.</source>
        <translation>Escribe una dirección, como 53280 o $D020, o una palabra, como borde, y pulsa Enter.</translation>
    </message>
    <message>
        <source>This panel is for BASIC programs, which run on the C64.</source>
        <translation>Este panel es para programas BASIC, que se ejecutan en el C64.</translation>
    </message>
    <message>
        <source>There is no such address. Try a number from 0 to 65535, or a word such as border.</source>
        <translation>Esa dirección no existe. Prueba con un número de 0 a 65535, o con una palabra como borde.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::AnswerForm</name>
    <message>
        <source>Find Out</source>
        <translation>Descubrir</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>Tu predicción</translation>
    </message>
    <message>
        <source>The line&apos;s number</source>
        <translation>El número de la línea</translation>
    </message>
    <message>
        <source>Types this character</source>
        <translation>Escribe este carácter</translation>
    </message>
    <message>
        <source>Choose your answer first. A guess is fine.</source>
        <translation>Elige primero tu respuesta. Vale adivinar.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::AssignmentDialog</name>
    <message>
        <source>The program that students begin with. It may be empty.</source>
        <translation>El programa con el que empiezan los estudiantes. Puede estar vacío.</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>&amp;1. Task</source>
        <translation>&amp;1. Reto</translation>
    </message>
    <message>
        <source>&amp;2. Starter</source>
        <translation>&amp;2. Programa inicial</translation>
    </message>
    <message>
        <source>&amp;3. Solution</source>
        <translation>&amp;3. Solución</translation>
    </message>
    <message>
        <source>&amp;4. Cases</source>
        <translation>&amp;4. Casos</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Título:</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Lenguaje:</translation>
    </message>
    <message>
        <source>Te&amp;xt:</source>
        <translation>Te&amp;xto:</translation>
    </message>
    <message>
        <source>Cases</source>
        <translation>Casos</translation>
    </message>
    <message>
        <source>Try the Solution</source>
        <translation>Probar la solución</translation>
    </message>
    <message>
        <source>Save for Students…</source>
        <translation>Guardar para estudiantes…</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Tareas</translation>
    </message>
    <message>
        <source>Saved %1. It holds your solution and the hidden cases, so keep it for grading.</source>
        <translation>Se guardó %1. Contiene tu solución y los casos ocultos, así que consérvalo para calificar.</translation>
    </message>
    <message>
        <source>Save for Students</source>
        <translation>Guardar para estudiantes</translation>
    </message>
    <message>
        <source>That is your own copy. Choose another name, so that your solution is not lost.</source>
        <translation>Esa es tu propia copia. Elige otro nombre para no perder tu solución.</translation>
    </message>
    <message>
        <source>Saved %1, with no solution and no hidden cases. Give it to your students.</source>
        <translation>Se guardó %1, sin solución ni casos ocultos. Dáselo a tus estudiantes.</translation>
    </message>
    <message>
        <source>&amp;5. Test</source>
        <translation>&amp;5. Prueba</translation>
    </message>
    <message>
        <source>A lesson can have at most %L1 bytes. Leave out a picture or a large level.</source>
        <translation>Una lección puede tener como máximo %L1 bytes. Quita una imagen o un nivel grande.</translation>
    </message>
    <message>
        <source>Lesson or Assignment</source>
        <translation>Lección o tarea</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Harder Task</source>
        <translation>Reto más difícil</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>Paneles</translation>
    </message>
    <message>
        <source>Explain what is new. You can use Markdown: **bold**, `code` and lists.</source>
        <translation>Explica lo que es nuevo. Puedes usar Markdown: **negrita**, `código` y listas.</translation>
    </message>
    <message>
        <source>Tas&amp;k:</source>
        <translation>&amp;Reto:</translation>
    </message>
    <message>
        <source>Say what the program should do.</source>
        <translation>Di qué debe hacer el programa.</translation>
    </message>
    <message>
        <source>Start From a Built-in Lesson</source>
        <translation>Partir de una lección</translation>
    </message>
    <message>
        <source>Task:</source>
        <translation>Reto:</translation>
    </message>
    <message>
        <source>For quick students, once they have passed. It counts neither for the tick nor for marks. Leave it empty to have none.</source>
        <translation>Para los más rápidos, cuando ya han superado la lección. No cuenta para la marca ni para la nota. Déjalo vacío si no quieres ninguno.</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Reto</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>Worksheet…</source>
        <translation>Ejercicios…</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Saved %1 as a draft: a case or a question is not finished. Go on later with Edit a Lesson or Assignment.</source>
        <translation>%1 se ha guardado como borrador: falta terminar un caso o una pregunta. Sigue más tarde con «Editar una lección o tarea».</translation>
    </message>
    <message>
        <source>The harder task has cases, but no words.</source>
        <translation>El reto más difícil tiene casos, pero no texto.</translation>
    </message>
    <message>
        <source>Edit a Lesson or Assignment</source>
        <translation>Editar una lección o tarea</translation>
    </message>
    <message>
        <source>Lessons and assignments</source>
        <translation>Lecciones y tareas</translation>
    </message>
    <message>
        <source>&amp;New Lesson or Assignment…</source>
        <translation>&amp;Nueva lección o tarea…</translation>
    </message>
    <message>
        <source>&amp;Edit a Lesson or Assignment…</source>
        <translation>Editar una lección o &amp;tarea…</translation>
    </message>
    <message>
        <source>Your own solution fails case %1: %2</source>
        <translation>Tu propia solución falla en el caso %1: %2</translation>
    </message>
    <message>
        <source>Your solution of the harder task fails case %1: %2</source>
        <translation>Tu solución del reto más difícil falla en el caso %1: %2</translation>
    </message>
    <message>
        <source>Question %1: %2</source>
        <translation>Pregunta %1: %2</translation>
    </message>
    <message>
        <source>Trying the lesson…</source>
        <translation>Probando la lección…</translation>
    </message>
    <message>
        <source>Save Your Copy</source>
        <translation>Guardar tu copia</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Go On Anyway</source>
        <translation>Continuar de todos modos</translation>
    </message>
    <message>
        <source>%1 may be the file that your students open. If you replace it, it holds your solution and the hidden cases.</source>
        <translation>Puede que %1 sea el archivo que abren tus estudiantes. Si lo reemplazas, contendrá tu solución y los casos ocultos.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::AuditPage</name>
    <message>
        <source>Try the Solution tells whether your solution passes every case. It also tries wrong programs: the starter, some that know nothing, and your solution with one small slip. None of those should get full marks.</source>
        <translation>Probar la solución dice si tu solución supera todos los casos. También prueba programas incorrectos: el inicial, algunos que no saben nada y tu solución con un pequeño descuido. Ninguno debería obtener todos los puntos.</translation>
    </message>
    <message>
        <source>Show That Case</source>
        <translation>Mostrar ese caso</translation>
    </message>
    <message>
        <source>Add This Case</source>
        <translation>Añadir este caso</translation>
    </message>
    <message>
        <source>These get full marks:</source>
        <translation>Estos obtienen todos los puntos:</translation>
    </message>
    <message>
        <source>Trying the solution…</source>
        <translation>Probando la solución…</translation>
    </message>
    <message>
        <source>Your solution passes this hidden case, and that program fails it. Add it if it is a fair part of your task.</source>
        <translation>Tu solución supera este caso oculto y ese programa no. Añádelo si es una parte justa de tu tarea.</translation>
    </message>
    <message>
        <source>No case was found that catches it. Add a case or a check of your own.</source>
        <translation>No se encontró ningún caso que lo detecte. Añade tú un caso o una comprobación.</translation>
    </message>
    <message>
        <source>No case was found that catches it, so it may be as right as your solution.</source>
        <translation>No se encontró ningún caso que lo detecte, así que puede ser tan correcto como tu solución.</translation>
    </message>
    <message>
        <source>Run number: %1</source>
        <translation>Número de ejecución: %1</translation>
    </message>
    <message>
        <source>Keys to type: %1</source>
        <translation>Teclas que pulsar: %1</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>Nivel: %1</translation>
    </message>
    <message>
        <source>Most moves and bumps: from your solution</source>
        <translation>Máx. de movimientos y choques: según tu solución</translation>
    </message>
    <message>
        <source>That program does not print what your solution prints. This stricter case catches it. Add it only if your task says exactly what to print.</source>
        <translation>Ese programa escribe algo distinto de tu solución. Este caso más estricto lo detecta. Añádelo solo si tu tarea dice exactamente qué escribir.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::BackgroundJob</name>
    <message>
        <source>This could not be finished. The computer may be short of memory.</source>
        <translation>No se ha podido terminar. Puede que al ordenador le falte memoria.</translation>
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
        <translation>Punto de parada</translation>
    </message>
    <message>
        <source>Watchpoint</source>
        <translation>Punto de vigilancia</translation>
    </message>
    <message>
        <source>a variable, or an address such as 53280 or $D020</source>
        <translation>una variable, o una dirección como 53280 o $D020</translation>
    </message>
    <message>
        <source>&amp;Pause after writes to:</source>
        <translation>&amp;Pausar cuando se escriba en:</translation>
    </message>
    <message>
        <source>always, or for example X &gt; 10</source>
        <translation>siempre, o por ejemplo X &gt; 10</translation>
    </message>
    <message>
        <source>Times count from the start of the run, and only while the condition is true.</source>
        <translation>Las veces se cuentan desde el inicio de la ejecución, y solo mientras se cumple la condición.</translation>
    </message>
    <message>
        <source>Only &amp;if:</source>
        <translation>Solo &amp;si:</translation>
    </message>
    <message>
        <source>&amp;Times to skip first:</source>
        <translation>&amp;Veces que se ignora primero:</translation>
    </message>
    <message>
        <source>Right now that is false.</source>
        <translation>Ahora mismo no se cumple.</translation>
    </message>
    <message>
        <source>Right now that is true.</source>
        <translation>Ahora mismo se cumple.</translation>
    </message>
    <message>
        <source>Pause at:</source>
        <translation>Pausar en:</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::BreakpointsPanel</name>
    <message>
        <source>Breakpoints</source>
        <translation>Puntos de parada</translation>
    </message>
    <message>
        <source>Pause at</source>
        <translation>Pausar en</translation>
    </message>
    <message>
        <source>Times to skip</source>
        <translation>Ignorar (veces)</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Solo si</translation>
    </message>
    <message>
        <source>Edit…</source>
        <translation>Editar…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Add Watchpoint…</source>
        <translation>Añadir vigilancia…</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ButtonBar</name>
    <message>
        <source>Buttons</source>
        <translation>Botones</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::CaseEditor</name>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Run number</source>
        <translation>Número de ejecución</translation>
    </message>
    <message>
        <source>Hidden from students</source>
        <translation>Oculto a los estudiantes</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Primera fila</translation>
    </message>
    <message>
        <source>Last row</source>
        <translation>Última fila</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>What it tests, such as “Fills the screen”</source>
        <translation>Qué prueba, como «Llena la pantalla»</translation>
    </message>
    <message>
        <source>A hidden case counts in grading, but is left out of the students&apos; file.</source>
        <translation>Un caso oculto cuenta al calificar, pero no se incluye en el archivo de los estudiantes.</translation>
    </message>
    <message>
        <source>It decides the random numbers, and which levels are generated.</source>
        <translation>Decide los números al azar y qué niveles se generan.</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>Points:</source>
        <translation>Puntos:</translation>
    </message>
    <message>
        <source>Run number:</source>
        <translation>Número de ejecución:</translation>
    </message>
    <message>
        <source>None, or keys such as %1</source>
        <translation>Ninguna, o teclas como %1</translation>
    </message>
    <message>
        <source>Where it stops</source>
        <translation>Dónde se para</translation>
    </message>
    <message>
        <source>at the program&apos;s end</source>
        <translation>al final del programa</translation>
    </message>
    <message>
        <source>at line</source>
        <translation>en la línea</translation>
    </message>
    <message>
        <source>when the time is up</source>
        <translation>al acabarse el tiempo</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Comprobaciones</translation>
    </message>
    <message>
        <source>Keys to type:</source>
        <translation>Teclas que pulsar:</translation>
    </message>
    <message>
        <source>Stop:</source>
        <translation>Parar:</translation>
    </message>
    <message>
        <source>Time in C64 seconds:</source>
        <translation>Segundos del C64:</translation>
    </message>
    <message>
        <source>Screen rows:</source>
        <translation>Filas de la pantalla:</translation>
    </message>
    <message>
        <source>Add a Check</source>
        <translation>Añadir comprobación</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Kind of level</source>
        <translation>Tipo de nivel</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Most moves:</source>
        <translation>Máx. de movimientos:</translation>
    </message>
    <message>
        <source>Generated level:</source>
        <translation>Nivel generado:</translation>
    </message>
    <message>
        <source>Add a Level File…</source>
        <translation>Añadir archivo de nivel…</translation>
    </message>
    <message>
        <source>Remove the Level</source>
        <translation>Quitar nivel</translation>
    </message>
    <message>
        <source>Kind of check</source>
        <translation>Tipo de comprobación</translation>
    </message>
    <message>
        <source>What it looks for</source>
        <translation>Qué busca</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Por ejemplo: %1</translation>
    </message>
    <message>
        <source>Remove this check</source>
        <translation>Quitar esta comprobación</translation>
    </message>
    <message>
        <source>Add a Level File</source>
        <translation>Añadir un archivo de nivel</translation>
    </message>
    <message>
        <source>Maze levels</source>
        <translation>Niveles de Maze</translation>
    </message>
    <message>
        <source>An answer to INPUT ends with %1.</source>
        <translation>Una respuesta a INPUT termina con %1.</translation>
    </message>
    <message>
        <source>Bumps</source>
        <translation>Choques</translation>
    </message>
    <message>
        <source>from your solution</source>
        <translation>según tu solución</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>sin límite</translation>
    </message>
    <message>
        <source>Levels to solve:</source>
        <translation>Niveles que resolver:</translation>
    </message>
    <message>
        <source>Most bumps:</source>
        <translation>Choques:</translation>
    </message>
    <message>
        <source>Each check and each level earns an equal share of the points. A keyword earns its share only if all the rest is right. A run that fails or does not stop earns nothing.</source>
        <translation>Cada comprobación y cada nivel vale una parte igual de los puntos. Una palabra clave solo vale su parte si todo lo demás está bien. Una ejecución que falla o no para no vale nada.</translation>
    </message>
    <message>
        <source>Checks:</source>
        <translation>Comprobaciones:</translation>
    </message>
    <message>
        <source>Tries</source>
        <translation>Intentos</translation>
    </message>
    <message>
        <source>Change the Level…</source>
        <translation>Cambiar nivel…</translation>
    </message>
    <message>
        <source>S is the start, and E the exit. The signs | and - are walls.</source>
        <translation>S es el inicio y E la salida. Los signos | y - son paredes.</translation>
    </message>
    <message>
        <source>as usual</source>
        <translation>lo habitual</translation>
    </message>
    <message>
        <source>Tries:</source>
        <translation>Intentos:</translation>
    </message>
    <message>
        <source>for a walker that uses chance</source>
        <translation>para un caminante que usa el azar</translation>
    </message>
    <message>
        <source>when it ends or waits</source>
        <translation>cuando termina o espera</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::CasesPage</name>
    <message>
        <source>Cases</source>
        <translation>Casos</translation>
    </message>
    <message>
        <source>Add a Case</source>
        <translation>Añadir caso</translation>
    </message>
    <message>
        <source>Remove the Case</source>
        <translation>Quitar caso</translation>
    </message>
    <message>
        <source>A case is one run of a student&apos;s program, with what must be true at its end.</source>
        <translation>Un caso es una ejecución del programa de un estudiante, con lo que debe cumplirse al final.</translation>
    </message>
    <message>
        <source>There can be at most %1 cases.</source>
        <translation>Puede haber %1 casos como máximo.</translation>
    </message>
    <message>
        <source>Case %1</source>
        <translation>Caso %1</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (oculto)</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::CellView</name>
    <message>
        <source>Column %1, row %2</source>
        <translation>Columna %1, fila %2</translation>
    </message>
    <message>
        <source>Address %1 holds screen code %2</source>
        <translation>La dirección %1 contiene el código de pantalla %2</translation>
    </message>
    <message>
        <source>Address %1 holds color %2 (%3)</source>
        <translation>La dirección %1 contiene el color %2 (%3)</translation>
    </message>
    <message>
        <source>Screen code %1</source>
        <translation>Código de pantalla %1</translation>
    </message>
    <message>
        <source>Color %1 (%2)</source>
        <translation>Color %1 (%2)</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::Checker</name>
    <message>
        <source>%1, line %2</source>
        <translation>%1, línea %2</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Línea %1</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Fila %1</translation>
    </message>
    <message>
        <source>This looks like a %1 program, but this tab is for %2.</source>
        <translation>Esto parece un programa en %1, pero esta pestaña es para %2.</translation>
    </message>
    <message>
        <source>Open It in a %1 Tab</source>
        <translation>Abrirlo en una pestaña de %1</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::CodeEditor</name>
    <message>
        <source>Type a %1 program here, or choose one from the Examples menu.</source>
        <translation>Escribe aquí un programa %1, o elige uno del menú Ejemplos.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::CompareWindow</name>
    <message>
        <source>Check the programs and the levels, and then press Compare.</source>
        <translation>Marca los programas y los niveles, y luego pulsa Comparar.</translation>
    </message>
    <message>
        <source>Compare Strategies</source>
        <translation>Comparar estrategias</translation>
    </message>
    <message>
        <source>&amp;Compare</source>
        <translation>&amp;Comparar</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>Comparando</translation>
    </message>
    <message>
        <source>This is one run of the comparison. Maze &gt; Compare Strategies has the others.</source>
        <translation>Esta es una ejecución de la comparación. Las demás están en Laberinto &gt; Comparar estrategias.</translation>
    </message>
    <message>
        <source>Canceled after %L1 of the %L2 runs on each level.</source>
        <translation>Se canceló después de %L1 de las %L2 ejecuciones de cada nivel.</translation>
    </message>
    <message>
        <source>&amp;Compare Strategies…</source>
        <translation>&amp;Comparar estrategias…</translation>
    </message>
    <message>
        <source>Students who are left out: %1</source>
        <translation>Estudiantes que se omiten: %1</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ComparisonForm</name>
    <message>
        <source>&amp;Programs:</source>
        <translation>&amp;Programas:</translation>
    </message>
    <message>
        <source>&amp;Add Programs…</source>
        <translation>&amp;Añadir programas…</translation>
    </message>
    <message>
        <source>&amp;Levels:</source>
        <translation>&amp;Niveles:</translation>
    </message>
    <message>
        <source>Add &amp;Files…</source>
        <translation>Añadir arc&amp;hivos…</translation>
    </message>
    <message>
        <source>Add &amp;Generated…</source>
        <translation>Añadir &amp;generado…</translation>
    </message>
    <message>
        <source>Each run has a number of its own, which gives it other random choices and a new generated level.</source>
        <translation>Cada ejecución tiene su propio número, que le da otras decisiones al azar y un nuevo nivel generado.</translation>
    </message>
    <message>
        <source>&amp;Runs on each level:</source>
        <translation>&amp;Ejecuciones por nivel:</translation>
    </message>
    <message>
        <source>&amp;Moves allowed:</source>
        <translation>&amp;Movimientos permitidos:</translation>
    </message>
    <message>
        <source>Add Programs</source>
        <translation>Añadir programas</translation>
    </message>
    <message>
        <source>Maze programs</source>
        <translation>Programas Maze</translation>
    </message>
    <message>
        <source>Add Levels</source>
        <translation>Añadir niveles</translation>
    </message>
    <message>
        <source>Maze levels</source>
        <translation>Niveles de Maze</translation>
    </message>
    <message>
        <source>Add a Clas&amp;s</source>
        <translation>Añadir una cla&amp;se</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>Students&apos; Work</source>
        <translation>Trabajos de los estudiantes</translation>
    </message>
    <message>
        <source>ZIP File…</source>
        <translation>Archivo ZIP…</translation>
    </message>
    <message>
        <source>ZIP files</source>
        <translation>Archivos ZIP</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ComparisonView</name>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Mín. de mov.</translation>
    </message>
    <message>
        <source>Median moves</source>
        <translation>Mediana de mov.</translation>
    </message>
    <message>
        <source>Most moves</source>
        <translation>Máx. de mov.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Run number</source>
        <translation>Número de ejecución</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Movimientos</translation>
    </message>
    <message>
        <source>Bumps</source>
        <translation>Choques</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ejecuciones</translation>
    </message>
    <message>
        <source>Results &amp;on:</source>
        <translation>&amp;Resultados en:</translation>
    </message>
    <message>
        <source>All levels</source>
        <translation>Todos los niveles</translation>
    </message>
    <message>
        <source>%L1 of %L2</source>
        <translation>%L1 de %L2</translation>
    </message>
    <message>
        <source>Ran out of moves</source>
        <translation>Agotó los movimientos</translation>
    </message>
    <message>
        <source>Goes round in circles</source>
        <translation>Da vueltas en círculo</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Error: %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>How often it found the exit</source>
        <translation>Cuántas veces encontró la salida</translation>
    </message>
    <message>
        <source>Moves it took then (median)</source>
        <translation>Movimientos que necesitó (mediana)</translation>
    </message>
    <message>
        <source>The runs of %1, worst first. Click one to open it in the debugger.</source>
        <translation>Las ejecuciones de %1, de peor a mejor. Haz clic en una para abrirla en el depurador.</translation>
    </message>
    <message>
        <source>Save the Scores…</source>
        <translation>Guardar los resultados…</translation>
    </message>
    <message>
        <source>Save the Scores</source>
        <translation>Guardar los resultados</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>resultados</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::CompletionList</name>
    <message>
        <source>Words that fit. Tab takes the first.</source>
        <translation>Palabras que encajan. Tab elige la primera.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ConditionRow</name>
    <message>
        <source>What to measure</source>
        <translation>Qué medir</translation>
    </message>
    <message>
        <source>Nothing else</source>
        <translation>Nada más</translation>
    </message>
    <message>
        <source>How to compare</source>
        <translation>Cómo comparar</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>al menos</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>como mucho</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>exactamente</translation>
    </message>
    <message>
        <source>the highest</source>
        <translation>el valor más alto</translation>
    </message>
    <message>
        <source>the lowest</source>
        <translation>el valor más bajo</translation>
    </message>
    <message>
        <source>The number to compare with</source>
        <translation>El número con el que comparar</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::DefeatBar</name>
    <message>
        <source>Search Again</source>
        <translation>Buscar otra vez</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Trying mazes…</source>
        <translation>Probando laberintos…</translation>
    </message>
    <message>
        <source>Find a Maze That &amp;Beats It</source>
        <translation>&amp;Buscar un laberinto que lo venza</translation>
    </message>
    <message>
        <source>You have changed the program since the search for a maze.</source>
        <translation>Has cambiado el programa desde la búsqueda de un laberinto.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::DocumentPage</name>
    <message>
        <source>Program text</source>
        <translation>Texto del programa</translation>
    </message>
    <message>
        <source>Press Esc and then Tab to leave the text.</source>
        <translation>Pulsa Esc y luego Tab para salir del texto.</translation>
    </message>
    <message>
        <source>A .prg file holds only what a C64 keeps, so comment lines and repeated lines were left out. To keep them, also save the program as a .bas file.</source>
        <translation>Un archivo .prg solo contiene lo que guarda un C64, así que se omitieron las líneas de comentario y las repetidas. Para conservarlas, guarda el programa también como archivo .bas.</translation>
    </message>
    <message>
        <source>%1 was changed in another window or program, and this is the new version. Undo brings back what was here.</source>
        <translation>%1 se cambió en otra ventana o programa, y esta es la nueva versión. Deshacer recupera lo que había aquí.</translation>
    </message>
    <message>
        <source>Some characters in %1 cannot be read, because it was not saved as UTF-8. They are shown as �.</source>
        <translation>Algunos caracteres de %1 no se pueden leer, porque no se guardó como UTF-8. Se muestran como �.</translation>
    </message>
    <message>
        <source>That would make the text too long. The limit is %L1 bytes.</source>
        <translation>Así el texto sería demasiado largo. El límite es de %L1 bytes.</translation>
    </message>
    <message>
        <source>%1 has characters that cannot be read, which are shown as �. If you replace it, they are lost.</source>
        <translation>%1 tiene caracteres que no se pueden leer y se muestran como �. Si lo reemplazas, se perderán.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::DriveBay</name>
    <message>
        <source>The disk in drive 8 has changes that are not saved on your computer yet.</source>
        <translation>El disco de la unidad 8 tiene cambios que aún no están guardados en tu equipo.</translation>
    </message>
    <message>
        <source>Save or Discard…</source>
        <translation>Guardar o descartar…</translation>
    </message>
    <message>
        <source>%1-copy</source>
        <translation>%1-copia</translation>
    </message>
    <message>
        <source>%1 was changed in another window or program. The next run gets the new version.</source>
        <translation>%1 se ha cambiado en otra ventana u otro programa. La próxima ejecución usará la versión nueva.</translation>
    </message>
    <message>
        <source>Disk images</source>
        <translation>Imágenes de disco</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::DriveDialog</name>
    <message>
        <source>Program</source>
        <translation>Programa</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Borrado</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Disk Drive</source>
        <translation>Unidad de disco</translation>
    </message>
    <message>
        <source>Files on the disk</source>
        <translation>Archivos del disco</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Bloques</translation>
    </message>
    <message>
        <source>Files that are not on the disk</source>
        <translation>Archivos que no están en el disco</translation>
    </message>
    <message>
        <source>&amp;Open Program</source>
        <translation>&amp;Abrir programa</translation>
    </message>
    <message>
        <source>Choose Disk &amp;Image…</source>
        <translation>Elegir &amp;imagen de disco…</translation>
    </message>
    <message>
        <source>Choose &amp;Folder…</source>
        <translation>&amp;Elegir carpeta…</translation>
    </message>
    <message>
        <source>&amp;New Disk…</source>
        <translation>&amp;Nuevo disco…</translation>
    </message>
    <message>
        <source>&amp;Take Disk Out</source>
        <translation>&amp;Sacar el disco</translation>
    </message>
    <message>
        <source>&amp;Save or Discard…</source>
        <translation>&amp;Guardar o descartar…</translation>
    </message>
    <message>
        <source>Save Disk &amp;As…</source>
        <translation>Guardar &amp;disco como…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Cerrar</translation>
    </message>
    <message>
        <source>Drive 8 is empty. Put in a disk, and BASIC programs can load and save files on it.</source>
        <translation>La unidad 8 está vacía. Pon un disco, y los programas BASIC podrán cargar y guardar archivos en él.</translation>
    </message>
    <message>
        <source>Drive 8 holds the folder %1.</source>
        <translation>La unidad 8 tiene la carpeta %1.</translation>
    </message>
    <message>
        <source>Drive 8 holds the disk %1.</source>
        <translation>La unidad 8 tiene el disco %1.</translation>
    </message>
    <message>
        <source>Free blocks: %1</source>
        <translation>Bloques libres: %1</translation>
    </message>
    <message>
        <source>The disk is damaged, so some of its files may be missing from this list.</source>
        <translation>El disco está dañado, así que en esta lista pueden faltar algunos de sus archivos.</translation>
    </message>
    <message>
        <source>Choose a Disk Image</source>
        <translation>Elegir una imagen de disco</translation>
    </message>
    <message>
        <source>Disk images</source>
        <translation>Imágenes de disco</translation>
    </message>
    <message>
        <source>Choose a Folder for Drive 8</source>
        <translation>Elegir una carpeta para la unidad 8</translation>
    </message>
    <message>
        <source>New Disk</source>
        <translation>Nuevo disco</translation>
    </message>
    <message>
        <source>my-disk</source>
        <translation>mi-disco</translation>
    </message>
    <message>
        <source>&amp;Disk Drive…</source>
        <translation>&amp;Unidad de disco…</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::EditCommands</name>
    <message>
        <source>No problems were found in this file.</source>
        <translation>No se encontraron problemas en este archivo.</translation>
    </message>
    <message>
        <source>This line has no problem that Tenprint can fix for you.</source>
        <translation>Esta línea no tiene ningún problema que Tenprint pueda corregir por ti.</translation>
    </message>
    <message>
        <source>Help on This &amp;Word</source>
        <translation>Ayuda sobre esta &amp;palabra</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>&amp;Buscar…</translation>
    </message>
    <message>
        <source>Find &amp;Next</source>
        <translation>Buscar si&amp;guiente</translation>
    </message>
    <message>
        <source>Find Pre&amp;vious</source>
        <translation>Buscar &amp;anterior</translation>
    </message>
    <message>
        <source>R&amp;eplace…</source>
        <translation>Reempla&amp;zar…</translation>
    </message>
    <message>
        <source>&amp;Go to the Jump&apos;s Target</source>
        <translation>&amp;Ir al destino del salto</translation>
    </message>
    <message>
        <source>&amp;Where Is This Used?</source>
        <translation>¿Dónde se &amp;usa esto?</translation>
    </message>
    <message>
        <source>Next Pro&amp;blem</source>
        <translation>Siguiente pr&amp;oblema</translation>
    </message>
    <message>
        <source>Fi&amp;x This Problem</source>
        <translation>Corr&amp;egir este problema</translation>
    </message>
    <message>
        <source>C&amp;omplete the Word</source>
        <translation>Co&amp;mpletar la palabra</translation>
    </message>
    <message>
        <source>Rena&amp;me Variable…</source>
        <translation>Renombrar &amp;variable…</translation>
    </message>
    <message>
        <source>Renumber &amp;Lines…</source>
        <translation>Renumerar &amp;líneas…</translation>
    </message>
    <message>
        <source>Rewrite in Capital&amp;s</source>
        <translation>Reescribir en ma&amp;yúsculas</translation>
    </message>
    <message>
        <source>&amp;Indent All Lines</source>
        <translation>Ajustar toda la sa&amp;ngría</translation>
    </message>
    <message>
        <source>&amp;Larger Text</source>
        <translation>Texto más &amp;grande</translation>
    </message>
    <message>
        <source>S&amp;maller Text</source>
        <translation>Texto más pe&amp;queño</translation>
    </message>
    <message>
        <source>&amp;Normal Text Size</source>
        <translation>Texto de tamaño &amp;normal</translation>
    </message>
    <message>
        <source>Put the cursor on the number after GOTO, GOSUB or THEN. That line has to exist.</source>
        <translation>Pon el cursor en el número que sigue a GOTO, GOSUB o THEN. Esa línea tiene que existir.</translation>
    </message>
    <message>
        <source>Put the cursor on the name of a module in a CALL. That file has to exist.</source>
        <translation>Pon el cursor en el nombre de un módulo dentro de un CALL. Ese archivo tiene que existir.</translation>
    </message>
    <message>
        <source>Nothing jumps to line %1.</source>
        <translation>Nada salta a la línea %1.</translation>
    </message>
    <message>
        <source>Put the cursor on a variable.</source>
        <translation>Pon el cursor en una variable.</translation>
    </message>
    <message>
        <source>Put the cursor on the variable that you want to rename.</source>
        <translation>Pon el cursor en la variable que quieres renombrar.</translation>
    </message>
    <message>
        <source>Rename Variable</source>
        <translation>Renombrar variable</translation>
    </message>
    <message>
        <source>New name for %1:</source>
        <translation>Nuevo nombre para %1:</translation>
    </message>
    <message>
        <source>&amp;Automatic Line Numbers</source>
        <translation>&amp;Números de línea automáticos</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::EditorTabs</name>
    <message>
        <source>Not saved yet</source>
        <translation>Aún sin guardar</translation>
    </message>
    <message>
        <source>The module %1 was not saved, because the folder has another file of that name.</source>
        <translation>El módulo %1 no se guardó, porque en la carpeta hay otro archivo con ese nombre.</translation>
    </message>
    <message>
        <source>Open files</source>
        <translation>Archivos abiertos</translation>
    </message>
    <message>
        <source>All that Tenprint opens</source>
        <translation>Todo lo que abre Tenprint</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message>
        <source>%1 is empty. You can type a program into it.</source>
        <translation>%1 está vacío. Puedes escribir un programa en él.</translation>
    </message>
    <message>
        <source>untitled</source>
        <translation>nuevo</translation>
    </message>
    <message>
        <source>Saved in your workbook</source>
        <translation>Guardado en tu cuaderno</translation>
    </message>
    <message>
        <source>%1 programs</source>
        <translation>Programas %1</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ExportButtons</name>
    <message>
        <source>Save the Table</source>
        <translation>Guardar la tabla</translation>
    </message>
    <message>
        <source>For a Spreadsheet (CSV)…</source>
        <translation>Para una hoja de cálculo (CSV)…</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>As a Web Page…</source>
        <translation>Como página web…</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Páginas web</translation>
    </message>
    <message>
        <source>Save Feedback</source>
        <translation>Guardar comentarios</translation>
    </message>
    <message>
        <source>A Web Page for Each Student…</source>
        <translation>Una página web por estudiante…</translation>
    </message>
    <message>
        <source>A PDF for Each Student…</source>
        <translation>Un PDF por estudiante…</translation>
    </message>
    <message>
        <source>Tell What Went Wrong in Hidden Cases</source>
        <translation>Decir qué falló en los casos ocultos</translation>
    </message>
    <message>
        <source>Save for %1…</source>
        <translation>Guardar para %1…</translation>
    </message>
    <message>
        <source>Save the Grades</source>
        <translation>Guardar las calificaciones</translation>
    </message>
    <message>
        <source>%1 grades</source>
        <translation>Calificaciones de %1</translation>
    </message>
    <message>
        <source>Where to Make the Folder of Feedback</source>
        <translation>Dónde crear la carpeta de comentarios</translation>
    </message>
    <message>
        <source>%1 feedback</source>
        <translation>%1 comentarios</translation>
    </message>
    <message>
        <source>Each student&apos;s page is in %1.</source>
        <translation>La página de cada estudiante está en %1.</translation>
    </message>
    <message>
        <source>Canceled. %1 has only some of the pages.</source>
        <translation>Cancelado. %1 solo tiene algunas de las páginas.</translation>
    </message>
    <message>
        <source>The marks are saved in %1.</source>
        <translation>Las notas se han guardado en %1.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ExtraPanels</name>
    <message>
        <source>More panels</source>
        <translation>Más paneles</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::FileCommands</name>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Close Tab</source>
        <translation>Cerrar &amp;pestaña</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>Eje&amp;mplos</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Tenprint opens only files on this computer. Download %1 first.</source>
        <translation>Tenprint solo abre archivos de este equipo. Descarga primero %1.</translation>
    </message>
    <message>
        <source>%1 (in %2)</source>
        <translation>%1 (en %2)</translation>
    </message>
    <message>
        <source>No files yet</source>
        <translation>Aún no hay archivos</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translation>Vaciar esta lista</translation>
    </message>
    <message>
        <source>New &amp;%1 Program</source>
        <translation>Nuevo programa &amp;%1</translation>
    </message>
    <message>
        <source>Your workbook saves this by itself. Save As makes a file of it too.</source>
        <translation>Tu cuaderno lo guarda solo. «Guardar como» crea además un archivo.</translation>
    </message>
    <message>
        <source>In %1:</source>
        <translation>En %1:</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::FindBar</name>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>Distinguir mayúsculas</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>Buscar anterior</translation>
    </message>
    <message>
        <source>Find next</source>
        <translation>Buscar siguiente</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replace All</source>
        <translation>Reemplazar todo</translation>
    </message>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>%n resultado</numerusform>
            <numerusform>%n resultados</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::GifDialog</name>
    <message>
        <source>Export GIF</source>
        <translation>Crear GIF</translation>
    </message>
    <message>
        <source>Making the preview: %1%</source>
        <translation>Creando la vista previa: %1 %</translation>
    </message>
    <message>
        <source>GIF animations</source>
        <translation>Animaciones GIF</translation>
    </message>
    <message>
        <source>File size: %1. Length: %2 s. Pixels: %3 × %4. Frames: %L5.</source>
        <translation>Tamaño: %1. Duración: %2 s. Píxeles: %3 × %4. Fotogramas: %L5.</translation>
    </message>
    <message>
        <source>It is cut off before the end. Choose a shorter part of the run, or a faster pace.</source>
        <translation>Se corta antes del final. Elige una parte más corta de la ejecución, o un ritmo más rápido.</translation>
    </message>
    <message>
        <source>It leaves out the beginning of the run.</source>
        <translation>No incluye el principio de la ejecución.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::GifOptionsForm</name>
    <message>
        <source>As it ran</source>
        <translation>Tal como se ejecutó</translation>
    </message>
    <message>
        <source>Small, for a message</source>
        <translation>Pequeño, para un mensaje</translation>
    </message>
    <message>
        <source>Time lapse</source>
        <translation>Cámara rápida</translation>
    </message>
    <message>
        <source>Slide: step by step</source>
        <translation>Diapositiva: por pasos</translation>
    </message>
    <message>
        <source>Slide: move by move</source>
        <translation>Diapositiva: por movimientos</translation>
    </message>
    <message>
        <source>P&amp;ace:</source>
        <translation>&amp;Ritmo:</translation>
    </message>
    <message>
        <source>By the clock</source>
        <translation>Según el reloj</translation>
    </message>
    <message>
        <source>A frame for each step</source>
        <translation>Un fotograma por paso</translation>
    </message>
    <message>
        <source>A frame for each move</source>
        <translation>Un fotograma por movimiento</translation>
    </message>
    <message>
        <source>Sp&amp;eed:</source>
        <translation>&amp;Velocidad:</translation>
    </message>
    <message>
        <source> × the true pace</source>
        <translation> × el ritmo real</translation>
    </message>
    <message>
        <source>Frames a secon&amp;d:</source>
        <translation>&amp;Fotogramas por segundo:</translation>
    </message>
    <message>
        <source>Pa&amp;use at the end:</source>
        <translation>Pa&amp;usa al final:</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Cut off after:</source>
        <translation>Cortar después de:</translation>
    </message>
    <message>
        <source>Play over and &amp;over</source>
        <translation>Repetir &amp;sin parar</translation>
    </message>
    <message>
        <source>Sca&amp;le:</source>
        <translation>&amp;Escala:</translation>
    </message>
    <message>
        <source> ×</source>
        <translation> ×</translation>
    </message>
    <message>
        <source>C&amp;rop:</source>
        <translation>Rec&amp;orte:</translation>
    </message>
    <message>
        <source>Screen and border</source>
        <translation>Pantalla y borde</translation>
    </message>
    <message>
        <source>No border</source>
        <translation>Sin borde</translation>
    </message>
    <message>
        <source>Part of the screen</source>
        <translation>Parte de la pantalla</translation>
    </message>
    <message>
        <source>First column</source>
        <translation>Primera columna</translation>
    </message>
    <message>
        <source>Last column</source>
        <translation>Última columna</translation>
    </message>
    <message>
        <source>First row</source>
        <translation>Primera fila</translation>
    </message>
    <message>
        <source>Last row</source>
        <translation>Última fila</translation>
    </message>
    <message>
        <source>Columns:</source>
        <translation>Columnas:</translation>
    </message>
    <message>
        <source>Rows:</source>
        <translation>Filas:</translation>
    </message>
    <message>
        <source>The running &amp;code</source>
        <translation>El &amp;código en ejecución</translation>
    </message>
    <message>
        <source>The &amp;variables</source>
        <translation>Las v&amp;ariables</translation>
    </message>
    <message>
        <source>The &amp;walker</source>
        <translation>El ca&amp;minante</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>A tu medida</translation>
    </message>
    <message>
        <source>&amp;Preset:</source>
        <translation>&amp;Plantilla:</translation>
    </message>
    <message>
        <source>Only the rows in use</source>
        <translation>Solo las filas usadas</translation>
    </message>
    <message>
        <source>With the screen:</source>
        <translation>Con la pantalla:</translation>
    </message>
    <message>
        <source>&amp;More options</source>
        <translation>Más opcio&amp;nes</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::GifPreview</name>
    <message>
        <source>Preview of the GIF</source>
        <translation>Vista previa del GIF</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::GradeModel</name>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1 (oculto)</translation>
    </message>
    <message>
        <source>the starter</source>
        <translation>el inicial</translation>
    </message>
    <message>
        <source>%1 others</source>
        <translation>otros %1</translation>
    </message>
    <message>
        <source>You changed this. The cases give %1.</source>
        <translation>Lo has cambiado tú. Los casos dan %1.</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Estudiante</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>A star marks those that you changed.</source>
        <translation>Un asterisco señala los que has cambiado.</translation>
    </message>
    <message>
        <source>Who has a comment</source>
        <translation>Quién tiene un comentario</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>Students with one letter fail in the same way.</source>
        <translation>Los estudiantes con la misma letra fallan de la misma manera.</translation>
    </message>
    <message>
        <source>Same as</source>
        <translation>Igual que</translation>
    </message>
    <message>
        <source>The same program, but for comments and spaces</source>
        <translation>El mismo programa, salvo comentarios y espacios</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Observación</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::GradeView</name>
    <message>
        <source>Grades</source>
        <translation>Calificaciones</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::GradingDialog</name>
    <message>
        <source>Choose your copy of the assignment, and the work that was handed in.</source>
        <translation>Elige tu copia de la tarea y los trabajos entregados.</translation>
    </message>
    <message>
        <source>Grade a Class</source>
        <translation>Calificar una clase</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>Students&apos; Work</source>
        <translation>Trabajos de los estudiantes</translation>
    </message>
    <message>
        <source>ZIP File…</source>
        <translation>Archivo ZIP…</translation>
    </message>
    <message>
        <source>ZIP files</source>
        <translation>Archivos ZIP</translation>
    </message>
    <message>
        <source>Grading…</source>
        <translation>Calificando…</translation>
    </message>
    <message>
        <source>Your Copy of the Assignment</source>
        <translation>Tu copia de la tarea</translation>
    </message>
    <message>
        <source>Assignments</source>
        <translation>Tareas</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Saving the feedback…</source>
        <translation>Guardando los comentarios…</translation>
    </message>
    <message>
        <source>Class List</source>
        <translation>Lista de clase</translation>
    </message>
    <message>
        <source>Class lists</source>
        <translation>Listas de clase</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Grade Again</source>
        <translation>Calificar de nuevo</translation>
    </message>
    <message>
        <source>Reads the files anew, as for late work. Your marks and comments stay.</source>
        <translation>Vuelve a leer los archivos, por ejemplo para entregas tardías. Tus puntos y comentarios se conservan.</translation>
    </message>
    <message>
        <source>Assignment</source>
        <translation>Tarea</translation>
    </message>
    <message>
        <source>Students&apos; work</source>
        <translation>Entregas</translation>
    </message>
    <message>
        <source>Class list</source>
        <translation>Lista de clase</translation>
    </message>
    <message>
        <source>A download from Moodle, Canvas, Teams or Google Classroom can stay as it is. With a class list, you also see who has handed in nothing.</source>
        <translation>Una descarga de Moodle, Canvas, Teams o Google Classroom puede quedarse como está. Con una lista de clase, también ves quién no ha entregado nada.</translation>
    </message>
    <message>
        <source>Other marks are not saved yet.</source>
        <translation>Hay otras calificaciones sin guardar.</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>opcional</translation>
    </message>
    <message>
        <source>not chosen yet</source>
        <translation>sin elegir</translation>
    </message>
    <message>
        <source>Go On with %1 and %2</source>
        <translation>Seguir con %1 y %2</translation>
    </message>
    <message>
        <source>Grading was canceled.</source>
        <translation>Se canceló la calificación.</translation>
    </message>
    <message>
        <source>Handed in: %1 of %2. Average: %3 of %4.</source>
        <translation>Entregados: %1 de %2. Media: %3 de %4.</translation>
    </message>
    <message>
        <source>Shaded cases are hidden from the students.</source>
        <translation>Los casos sombreados están ocultos a los estudiantes.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::HandoutDialog</name>
    <message>
        <source>Picture of the &amp;screen</source>
        <translation>Imagen de la &amp;pantalla</translation>
    </message>
    <message>
        <source>&amp;Keys for the special characters</source>
        <translation>Te&amp;clas de los caracteres especiales</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Picture of the screen (run the program first)</source>
        <translation>Imagen de la pantalla (ejecuta antes el programa)</translation>
    </message>
    <message>
        <source>&amp;Title:</source>
        <translation>&amp;Título:</translation>
    </message>
    <message>
        <source>Th&amp;eme:</source>
        <translation>Te&amp;ma:</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>Save as P&amp;DF…</source>
        <translation>Guardar como P&amp;DF…</translation>
    </message>
    <message>
        <source>Save as &amp;HTML…</source>
        <translation>Guardar como &amp;HTML…</translation>
    </message>
    <message>
        <source>Save Handout</source>
        <translation>Guardar ficha</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Páginas web</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>Documentos PDF</translation>
    </message>
    <message>
        <source>&amp;Print or Save a Handout…</source>
        <translation>&amp;Imprimir o guardar una ficha…</translation>
    </message>
    <message>
        <source>The m&amp;odules that it calls</source>
        <translation>Los &amp;módulos a los que llama</translation>
    </message>
    <message>
        <source>Pictures in &amp;color</source>
        <translation>Imágenes en c&amp;olor</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>El programa</translation>
    </message>
    <message>
        <source>A worksheet</source>
        <translation>Una hoja de ejercicios</translation>
    </message>
    <message>
        <source>The worksheet&apos;s answer key</source>
        <translation>Las soluciones de la hoja de ejercicios</translation>
    </message>
    <message>
        <source>&amp;What:</source>
        <translation>&amp;Qué:</translation>
    </message>
    <message>
        <source>Trace table:</source>
        <translation>Tabla de seguimiento:</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Steps:</source>
        <translation>Pasos:</translation>
    </message>
    <message>
        <source>No table</source>
        <translation>Sin tabla</translation>
    </message>
    <message>
        <source>Variables to trace</source>
        <translation>Variables que seguir</translation>
    </message>
    <message>
        <source>All variables, or for example X, Y, DIR</source>
        <translation>Todas las variables, o por ejemplo X, Y, DIR</translation>
    </message>
    <message>
        <source>Run number</source>
        <translation>Número de ejecución</translation>
    </message>
    <message>
        <source>Run number:</source>
        <translation>Número de ejecución:</translation>
    </message>
    <message>
        <source>It decides the random numbers. Give the worksheet and its key the same one.</source>
        <translation>Decide los números aleatorios. Usa el mismo para la hoja y para sus soluciones.</translation>
    </message>
    <message>
        <source>%1 (worksheet)</source>
        <translation>%1 (ejercicios)</translation>
    </message>
    <message>
        <source>%1 (answer key)</source>
        <translation>%1 (soluciones)</translation>
    </message>
    <message>
        <source>Saved %1 in %2.</source>
        <translation>Se ha guardado %1 en %2.</translation>
    </message>
    <message>
        <source>Printed to %1.</source>
        <translation>Se ha enviado a %1.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::HeatMap</name>
    <message>
        <source>&amp;Heat Map of Lines</source>
        <translation>&amp;Mapa de calor de las líneas</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::HintsPage</name>
    <message>
        <source>Hints</source>
        <translation>Pistas</translation>
    </message>
    <message>
        <source>Add a Hint</source>
        <translation>Añadir pista</translation>
    </message>
    <message>
        <source>Remove the Hint</source>
        <translation>Quitar pista</translation>
    </message>
    <message>
        <source>Students get one hint at a time, when they ask. Let only the last one give the answer.</source>
        <translation>Los estudiantes reciben las pistas de una en una, cuando las piden. Que solo la última dé la respuesta.</translation>
    </message>
    <message>
        <source>There can be at most %1 hints.</source>
        <translation>Puede haber como máximo %1 pistas.</translation>
    </message>
    <message>
        <source>Hint:</source>
        <translation>Pista:</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::Inspector</name>
    <message>
        <source>Breakpoint with a Con&amp;dition…</source>
        <translation>Punto de parada con con&amp;dición…</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>Desglosar</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>Expresiones</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pila</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Puntos de parada</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>Trace Table</source>
        <translation>Tabla de seguimiento</translation>
    </message>
    <message>
        <source>Pause When This Is Written</source>
        <translation>Pausar cuando se escriba aquí</translation>
    </message>
    <message>
        <source>Change This Cell…</source>
        <translation>Cambiar esta casilla…</translation>
    </message>
    <message>
        <source>Change Its Value…</source>
        <translation>Cambiar su valor…</translation>
    </message>
    <message>
        <source>Add to Watches</source>
        <translation>Añadir a Expresiones</translation>
    </message>
    <message>
        <source>Plot over Time</source>
        <translation>Ver su gráfica en el tiempo</translation>
    </message>
    <message>
        <source>Run to This Line</source>
        <translation>Ejecutar hasta esta línea</translation>
    </message>
    <message>
        <source>Go Back to This Line</source>
        <translation>Retroceder hasta esta línea</translation>
    </message>
    <message>
        <source>Breakpoint with a Condition…</source>
        <translation>Punto de parada con condición…</translation>
    </message>
    <message>
        <source>Unfold the Next Statement</source>
        <translation>Desglosar la siguiente sentencia</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>Why %1?</source>
        <translation>¿Por qué %1?</translation>
    </message>
    <message>
        <source>Why the Character Under the Sprite?</source>
        <translation>¿Por qué el carácter bajo el sprite?</translation>
    </message>
    <message>
        <source>Why This Move of the Walker?</source>
        <translation>¿Por qué este movimiento del caminante?</translation>
    </message>
    <message>
        <source>Why Did This Line Run, or Why Not?</source>
        <translation>¿Por qué se ejecutó esta línea, o por qué no?</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::Keeper</name>
    <message>
        <source>Tenprint cannot keep a safety copy of your unsaved work, so save often. %1</source>
        <translation>Tenprint no puede mantener una copia de seguridad de tu trabajo sin guardar, así que guarda a menudo. %1</translation>
    </message>
    <message>
        <source>Unsaved work in %1 cannot be brought back. %2</source>
        <translation>No se puede recuperar el trabajo sin guardar de %1. %2</translation>
    </message>
    <message>
        <source>Delete It</source>
        <translation>Borrarlo</translation>
    </message>
    <message>
        <source>Keep It</source>
        <translation>Conservarlo</translation>
    </message>
    <message>
        <source>Bring It Back</source>
        <translation>Recuperarlo</translation>
    </message>
    <message>
        <source>Throw It Away</source>
        <translation>Descartarlo</translation>
    </message>
    <message>
        <source>Tenprint ended before this work was saved: %1</source>
        <translation>Tenprint se cerró antes de que se guardara este trabajo: %1</translation>
    </message>
    <message>
        <source>This is the only copy of your unsaved work in %1. Throw it away for good?</source>
        <translation>Es la única copia de tu trabajo sin guardar en %1. ¿Quieres descartarla para siempre?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::LabWindow</name>
    <message>
        <source>10 PRINT &amp;Laboratory…</source>
        <translation>&amp;Laboratorio 10 PRINT…</translation>
    </message>
    <message>
        <source>10 PRINT Laboratory</source>
        <translation>Laboratorio 10 PRINT</translation>
    </message>
    <message>
        <source>This &amp;Maze</source>
        <translation>Este &amp;laberinto</translation>
    </message>
    <message>
        <source>&amp;Generate and Test</source>
        <translation>&amp;Generar y probar</translation>
    </message>
    <message>
        <source>The maze that the search found.</source>
        <translation>El laberinto que encontró la búsqueda.</translation>
    </message>
    <message>
        <source>Take from the &amp;Run</source>
        <translation>Tomar de la &amp;ejecución</translation>
    </message>
    <message>
        <source>&amp;Open Level…</source>
        <translation>&amp;Abrir nivel…</translation>
    </message>
    <message>
        <source>All paths</source>
        <translation>Todos los caminos</translation>
    </message>
    <message>
        <source>The solutions</source>
        <translation>Las soluciones</translation>
    </message>
    <message>
        <source>The longest path</source>
        <translation>El camino más largo</translation>
    </message>
    <message>
        <source>The loops</source>
        <translation>Los circuitos</translation>
    </message>
    <message>
        <source>S&amp;how:</source>
        <translation>&amp;Mostrar:</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Send to the &amp;C64&apos;s Screen</source>
        <translation>Enviar a la pantalla del &amp;C64</translation>
    </message>
    <message>
        <source>Make a &amp;BASIC Program</source>
        <translation>Crear &amp;programa BASIC</translation>
    </message>
    <message>
        <source>Save as &amp;Level…</source>
        <translation>Guardar como &amp;nivel…</translation>
    </message>
    <message>
        <source>maze</source>
        <translation>laberinto</translation>
    </message>
    <message>
        <source>Maze levels</source>
        <translation>Niveles de Maze</translation>
    </message>
    <message>
        <source>Save &amp;Picture…</source>
        <translation>Guardar &amp;imagen…</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>Imágenes PNG</translation>
    </message>
    <message>
        <source>A random maze.</source>
        <translation>Un laberinto al azar.</translation>
    </message>
    <message>
        <source>Point at a path to light it up.</source>
        <translation>Señala un camino para iluminarlo.</translation>
    </message>
    <message>
        <source>There are no diagonals on the screen. Run a program that draws some, or choose a 10 PRINT level.</source>
        <translation>No hay diagonales en la pantalla. Ejecuta un programa que dibuje algunas, o elige un nivel 10 PRINT.</translation>
    </message>
    <message>
        <source>The maze of the run.</source>
        <translation>El laberinto de la ejecución.</translation>
    </message>
    <message>
        <source>Open Level</source>
        <translation>Abrir nivel</translation>
    </message>
    <message>
        <source>The maze in %1.</source>
        <translation>El laberinto de %1.</translation>
    </message>
    <message>
        <source>Save Maze</source>
        <translation>Guardar laberinto</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Se guardó %1.</translation>
    </message>
    <message>
        <source>Is there a way across?</source>
        <translation>¿Hay un camino que lo cruce?</translation>
    </message>
    <message>
        <source>Look for a path from one edge to the opposite edge. Guess first, and then point at paths to try them.</source>
        <translation>Busca un camino de un borde al borde opuesto. Adivina primero, y luego señala caminos para probarlos.</translation>
    </message>
    <message>
        <source>Show the &amp;Answer</source>
        <translation>Mostrar la &amp;respuesta</translation>
    </message>
    <message>
        <source>Ra&amp;ndom Maze</source>
        <translation>Al a&amp;zar</translation>
    </message>
    <message>
        <source>Only the walls</source>
        <translation>Solo las paredes</translation>
    </message>
    <message>
        <source>This maze has no loop.</source>
        <translation>Este laberinto no tiene ningún circuito.</translation>
    </message>
    <message>
        <source>No path crosses this maze.</source>
        <translation>Ningún camino cruza este laberinto.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::LessonHeader</name>
    <message>
        <source>Previous Lesson</source>
        <translation>Lección anterior</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Siguiente lección</translation>
    </message>
    <message>
        <source>Start Over and Earlier Versions</source>
        <translation>Reiniciar y versiones anteriores</translation>
    </message>
    <message>
        <source>Hand In…</source>
        <translation>Entregar…</translation>
    </message>
    <message>
        <source>Start Over</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Earlier Versions…</source>
        <translation>Versiones anteriores…</translation>
    </message>
    <message>
        <source>Lesson %1 of %2</source>
        <translation>Lección %1 de %2</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::LessonPage</name>
    <message>
        <source>The lesson&apos;s text</source>
        <translation>El texto de la lección</translation>
    </message>
    <message>
        <source>Your task</source>
        <translation>Tu reto</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Hint %1</source>
        <translation>Pista %1</translation>
    </message>
    <message>
        <source>A harder task</source>
        <translation>Un reto más difícil</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::LessonPanel</name>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Comprobar</translation>
    </message>
    <message>
        <source>Show Me Where</source>
        <translation>Ver dónde</translation>
    </message>
    <message>
        <source>Next Lesson</source>
        <translation>Siguiente lección</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Runs your program and tells you if it does the task (%1)</source>
        <translation>Ejecuta tu programa y te dice si cumple el reto (%1)</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Well done! Your program does the task.</source>
        <translation>¡Muy bien! Tu programa cumple el reto.</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>Todavía no.</translation>
    </message>
    <message>
        <source>Saves itself in the workbook of %1.</source>
        <translation>Se guarda solo en el cuaderno de %1.</translation>
    </message>
    <message>
        <source>A copy of the work of %1.</source>
        <translation>Una copia del trabajo de %1.</translation>
    </message>
    <message>
        <source>Your program passes the cases that you were given. Your teacher has more, so make sure that it works for anything the task allows.</source>
        <translation>Tu programa supera los casos que te han dado. Tu profe tiene más, así que asegúrate de que funciona con todo lo que permite la tarea.</translation>
    </message>
    <message>
        <source>Harder Task</source>
        <translation>Reto más difícil</translation>
    </message>
    <message>
        <source>First Task</source>
        <translation>Primer reto</translation>
    </message>
    <message>
        <source>First mend the error that is listed below your program.</source>
        <translation>Corrige primero el error que aparece debajo de tu programa.</translation>
    </message>
    <message>
        <source>Excellent! Your program does the harder task.</source>
        <translation>¡Excelente! Tu programa cumple el reto más difícil.</translation>
    </message>
    <message>
        <source>First mend the errors that are listed below your program.</source>
        <translation>Corrige primero los errores que aparecen debajo de tu programa.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::LessonTabs</name>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>You have started over. What you had is under Earlier Versions.</source>
        <translation>Has vuelto a empezar. Lo que tenías está en «Versiones anteriores».</translation>
    </message>
    <message>
        <source>This is the version that you chose. What you had is under Earlier Versions.</source>
        <translation>Esta es la versión que has elegido. Lo que tenías está en «Versiones anteriores».</translation>
    </message>
    <message>
        <source>You went on with this in another window or on another computer. This is the newest version.</source>
        <translation>Has seguido en otra ventana o en otro ordenador. Esta es la versión más reciente.</translation>
    </message>
    <message>
        <source>You changed this program in two places. Both versions are kept.</source>
        <translation>Has cambiado este programa en dos sitios. Se conservan las dos versiones.</translation>
    </message>
    <message>
        <source>See Both…</source>
        <translation>Ver las dos…</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::LevelCanvas</name>
    <message>
        <source>Level, at cell [%1, %2]</source>
        <translation>Nivel, en la casilla [%1, %2]</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::LevelChooser</name>
    <message>
        <source>Perfect maze (no loops)</source>
        <translation>Laberinto perfecto (sin circuitos)</translation>
    </message>
    <message>
        <source>Braided maze (with loops)</source>
        <translation>Laberinto trenzado (con circuitos)</translation>
    </message>
    <message>
        <source>Keys and doors</source>
        <translation>Llaves y puertas</translation>
    </message>
    <message>
        <source>10 PRINT</source>
        <translation>10 PRINT</translation>
    </message>
    <message>
        <source>Choose the level that the walker runs in</source>
        <translation>Elige el nivel que recorre el caminante</translation>
    </message>
    <message>
        <source>Maze levels</source>
        <translation>Niveles de Maze</translation>
    </message>
    <message>
        <source>&amp;Generated Level of Any Size…</source>
        <translation>Nivel &amp;generado de cualquier tamaño…</translation>
    </message>
    <message>
        <source>Level from a &amp;File…</source>
        <translation>Nivel de un &amp;archivo…</translation>
    </message>
    <message>
        <source>Choose a Level</source>
        <translation>Elegir un nivel</translation>
    </message>
    <message>
        <source>&amp;Edit This Level…</source>
        <translation>Editar este &amp;nivel…</translation>
    </message>
    <message>
        <source>&amp;Draw a New Level…</source>
        <translation>&amp;Dibujar un nivel nuevo…</translation>
    </message>
    <message>
        <source>Draw a New 10 &amp;PRINT Level…</source>
        <translation>Dibujar un nivel 10 &amp;PRINT nuevo…</translation>
    </message>
    <message>
        <source>Level: %1</source>
        <translation>Nivel: %1</translation>
    </message>
    <message>
        <source>Generated Level</source>
        <translation>Nivel generado</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>&amp;Tipo:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Ancho:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>A&amp;lto:</translation>
    </message>
    <message>
        <source>C&amp;hoose Level</source>
        <translation>&amp;Elegir nivel</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::LevelDocument</name>
    <message>
        <source>A cell can have only one door.</source>
        <translation>Una casilla solo puede tener una puerta.</translation>
    </message>
    <message>
        <source>The outer wall must stay whole.</source>
        <translation>La pared exterior debe quedar entera.</translation>
    </message>
    <message>
        <source>The start needs a cell of its own. Move the start first.</source>
        <translation>El inicio necesita su propia casilla. Mueve primero el inicio.</translation>
    </message>
    <message>
        <source>The start needs a cell of its own. Erase what is there first.</source>
        <translation>El inicio necesita su propia casilla. Borra primero lo que hay ahí.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::LevelEditor</name>
    <message>
        <source>Commands</source>
        <translation>Comandos</translation>
    </message>
    <message>
        <source>Use for Runs</source>
        <translation>Usar al ejecutar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Show Route</source>
        <translation>Ver ruta</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Entrance</source>
        <translation>Entrada</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Pared</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Puerta</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Llave</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Herramientas</translation>
    </message>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Nombre:</translation>
    </message>
    <message>
        <source>&amp;Width:</source>
        <translation>&amp;Ancho:</translation>
    </message>
    <message>
        <source>&amp;Height:</source>
        <translation>A&amp;lto:</translation>
    </message>
    <message>
        <source>&amp;Moves allowed:</source>
        <translation>&amp;Movimientos permitidos:</translation>
    </message>
    <message>
        <source>Click or drag to flip diagonals. The walker must get from the entrance to the dotted edge. Keyboard: arrows move, Space flips, and S or Shift+arrow puts the entrance on the nearest edge.</source>
        <translation>Haz clic o arrastra para girar diagonales. El caminante debe ir de la entrada al borde punteado. Teclado: las flechas mueven, Espacio gira, y S o Mayús+flecha pone la entrada en el borde más cercano.</translation>
    </message>
    <message>
        <source>Click or drag on the grid; the right button erases. Keyboard: arrows move, Shift+arrow makes a wall, Ctrl+arrow a door, S the start, E an exit and K a key. The same again takes it away.</source>
        <translation>Haz clic o arrastra en la cuadrícula; el botón derecho borra. Teclado: las flechas mueven, Mayús+flecha pone una pared; Ctrl+flecha, una puerta; S, el inicio; E, una salida, y K, una llave. Si lo repites, se quita.</translation>
    </message>
    <message>
        <source>%1 – Level Editor</source>
        <translation>%1 – Editor de niveles</translation>
    </message>
    <message>
        <source>Looking for a route…</source>
        <translation>Buscando una ruta…</translation>
    </message>
    <message>
        <source>✗ Too few moves are allowed. Moves in the shortest route found: %1.</source>
        <translation>✗ Se permiten muy pocos movimientos. Movimientos de la ruta más corta encontrada: %1.</translation>
    </message>
    <message>
        <source>✓ This level can be solved. Moves in the shortest route: %1.</source>
        <translation>✓ Este nivel tiene solución. Movimientos de la ruta más corta: %1.</translation>
    </message>
    <message>
        <source>✓ This level can be solved. Moves in the shortest route found: %1.</source>
        <translation>✓ Este nivel tiene solución. Movimientos de la ruta más corta encontrada: %1.</translation>
    </message>
    <message>
        <source>There are too many keys to tell whether this level can be solved.</source>
        <translation>Hay demasiadas llaves para saber si este nivel tiene solución.</translation>
    </message>
    <message>
        <source>✗ This level cannot be solved.</source>
        <translation>✗ Este nivel no tiene solución.</translation>
    </message>
    <message>
        <source>✗ This level has no exit yet.</source>
        <translation>✗ Este nivel aún no tiene salida.</translation>
    </message>
    <message>
        <source>my-level</source>
        <translation>mi-nivel</translation>
    </message>
    <message>
        <source>The level needs an exit. Choose Exit, and click a cell.</source>
        <translation>El nivel necesita una salida. Elige Salida y haz clic en una casilla.</translation>
    </message>
    <message>
        <source>Maze levels</source>
        <translation>Niveles de Maze</translation>
    </message>
    <message>
        <source>Maze programs now run in this level. Press Run in the main window.</source>
        <translation>Ahora los programas Maze se ejecutan en este nivel. Pulsa Ejecutar en la ventana principal.</translation>
    </message>
    <message>
        <source>%1 now holds another kind of level. Close this window and open it again.</source>
        <translation>%1 contiene ahora otro tipo de nivel. Cierra esta ventana y vuelve a abrirlo.</translation>
    </message>
    <message>
        <source>%1 was changed in another window or program, and this is the new version. Undo brings back what was here.</source>
        <translation>%1 se cambió en otra ventana o programa, y esta es la nueva versión. Deshacer recupera lo que había aquí.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ListPage</name>
    <message>
        <source>Move Up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move Down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>“%1” has been removed.</source>
        <translation>Se ha quitado «%1».</translation>
    </message>
    <message>
        <source>Bring It Back</source>
        <translation>Recuperarlo</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::MachineCodePanel</name>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Bytes</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>Instrucción</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Usa</translation>
    </message>
    <message>
        <source>built in</source>
        <translation>integrado</translation>
    </message>
    <message>
        <source>Machine code</source>
        <translation>Código máquina</translation>
    </message>
    <message>
        <source>◀ Instruction</source>
        <translation>◀ Instrucción</translation>
    </message>
    <message>
        <source>Instruction ▶</source>
        <translation>Instrucción ▶</translation>
    </message>
    <message>
        <source>Breakpoint</source>
        <translation>Punto de parada</translation>
    </message>
    <message>
        <source>Set or remove a breakpoint on the selected instruction</source>
        <translation>Pone o quita un punto de parada en la instrucción seleccionada</translation>
    </message>
    <message>
        <source>No machine code is running. F11 steps into a SYS.</source>
        <translation>No se está ejecutando código máquina. F11 entra en un SYS.</translation>
    </message>
    <message>
        <source>A %1   X %2   Y %3   SP %4   Flags %5</source>
        <translation>A %1   X %2   Y %3   SP %4   Banderas %5</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::MainWindow</name>
    <message>
        <source>&amp;Switch Between Editor and Screen</source>
        <translation>&amp;Cambiar entre editor y pantalla</translation>
    </message>
    <message>
        <source>&amp;Close the Panel Below the Editor</source>
        <translation>&amp;Cerrar el panel bajo el editor</translation>
    </message>
    <message>
        <source>Main P&amp;anels</source>
        <translation>Pane&amp;les principales</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ManualWindow</name>
    <message>
        <source>Tenprint Manual</source>
        <translation>Manual de Tenprint</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Buscar en el manual</translation>
    </message>
    <message>
        <source>Pages and search results</source>
        <translation>Páginas y resultados de la búsqueda</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>No se encontró nada.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::Marking</name>
    <message>
        <source>It is left as it is, so new marks need a file of their own.</source>
        <translation>Se deja como está, así que las nuevas calificaciones necesitan su propio archivo.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>Marks and comments</source>
        <translation>Calificaciones y comentarios</translation>
    </message>
    <message>
        <source>The points and comments that you gave with %1 stay with that file.</source>
        <translation>Los puntos y comentarios que diste con %1 se quedan con ese archivo.</translation>
    </message>
    <message>
        <source>The points and comments that you gave with %1 were taken over.</source>
        <translation>Se han traído los puntos y comentarios que diste con %1.</translation>
    </message>
    <message>
        <source>The points and comments in %1 were taken over.</source>
        <translation>Se han recuperado los puntos y comentarios de %1.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::MarkingPanel</name>
    <message>
        <source>Marking</source>
        <translation>Calificación</translation>
    </message>
    <message>
        <source>Close the table</source>
        <translation>Cerrar la tabla</translation>
    </message>
    <message>
        <source>Back to All Marks</source>
        <translation>Volver a las calificaciones</translation>
    </message>
    <message>
        <source>The program passes every case.</source>
        <translation>El programa supera todos los casos.</translation>
    </message>
    <message>
        <source>Passed.</source>
        <translation>Superado.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::MazeFacts</name>
    <message>
        <source>Paths and loops</source>
        <translation>Caminos y circuitos</translation>
    </message>
    <message>
        <source>Paths and loops by length</source>
        <translation>Caminos y circuitos por longitud</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::MazeStatus</name>
    <message>
        <source>Show the Loop</source>
        <translation>Ver el circuito</translation>
    </message>
    <message>
        <source>Go Back to Its Start</source>
        <translation>Volver a su inicio</translation>
    </message>
    <message>
        <source>↑ MAZE.MOVE in line %1 has restarted the program from the top.</source>
        <translation>↑ MAZE.MOVE, en la línea %1, reinició el programa desde arriba.</translation>
    </message>
    <message>
        <source>The program is working out move %1.</source>
        <translation>El programa está calculando el movimiento %1.</translation>
    </message>
    <message>
        <source>The walker will circle forever.</source>
        <translation>El caminante dará vueltas para siempre.</translation>
    </message>
    <message>
        <source>After move %1, the walker and all variables were exactly as after move %2.</source>
        <translation>Tras el movimiento %1, el caminante y todas las variables estaban igual que tras el movimiento %2.</translation>
    </message>
    <message>
        <source>The walker is caught in a loop.</source>
        <translation>El caminante está atrapado en un circuito.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::MemoryPanel</name>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Hex</source>
        <translation>Hex</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>What it is</source>
        <translation>Qué es</translation>
    </message>
    <message>
        <source>Bits: %1</source>
        <translation>Bits: %1</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>Go back to what last wrote the selected byte</source>
        <translation>Retrocede hasta lo último que escribió el byte seleccionado</translation>
    </message>
    <message>
        <source>Set or remove a breakpoint on the selected byte</source>
        <translation>Pone o quita un punto de parada en el byte seleccionado</translation>
    </message>
    <message>
        <source>Pause When Written</source>
        <translation>Pausar al escribir</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::MessageBar</name>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::NoteEditor</name>
    <message>
        <source>Points:</source>
        <translation>Puntos:</translation>
    </message>
    <message>
        <source>Comment for this student:</source>
        <translation>Comentario para este estudiante:</translation>
    </message>
    <message>
        <source>Type other points, or empty this to go back to those of the cases.</source>
        <translation>Escribe otros puntos, o vacía el campo para volver a los de los casos.</translation>
    </message>
    <message>
        <source>of %1, instead of %2</source>
        <translation>de %1, en vez de %2</translation>
    </message>
    <message>
        <source>of %1</source>
        <translation>de %1</translation>
    </message>
    <message>
        <source>For all %1 in group %2:</source>
        <translation>Para los %1 del grupo %2:</translation>
    </message>
    <message>
        <source>From an earlier group:</source>
        <translation>De un grupo anterior:</translation>
    </message>
    <message>
        <source>Keep Them</source>
        <translation>Conservarlos</translation>
    </message>
    <message>
        <source>Drop Them</source>
        <translation>Descartarlos</translation>
    </message>
    <message>
        <source>Not saved. Type a number from 0 to %1.</source>
        <translation>No se ha guardado. Escribe un número de 0 a %1.</translation>
    </message>
    <message>
        <source>Points: %1</source>
        <translation>Puntos: %1</translation>
    </message>
    <message>
        <source>Your earlier points and comments do not count now</source>
        <translation>Tus puntos y comentarios anteriores no cuentan ahora</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::OpenWorkbook</name>
    <message>
        <source>Save a Copy</source>
        <translation>Guardar una copia</translation>
    </message>
    <message>
        <source>Open %1 on another computer to go on there. Tenprint keeps that copy up to date whenever it can reach it.</source>
        <translation>Abre %1 en otro ordenador para seguir allí. Tenprint mantiene esa copia al día siempre que está disponible.</translation>
    </message>
    <message>
        <source>Your work is kept on this computer, but a file of your workbook is not up to date. Tenprint keeps trying.</source>
        <translation>Tu trabajo se guarda en este ordenador, pero un archivo de tu cuaderno no está al día. Tenprint lo sigue intentando.</translation>
    </message>
    <message>
        <source>Save a Copy…</source>
        <translation>Guardar una copia…</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Workbooks</source>
        <translation>Cuadernos</translation>
    </message>
    <message>
        <source>Your lessons and assignments are now both on this computer and in %1. Other programs travel only as files of their own.</source>
        <translation>Tus lecciones y tareas están ahora en este ordenador y en %1. Los demás programas solo viajan en sus propios archivos.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::OutputPanel</name>
    <message>
        <source>Output</source>
        <translation>Consola</translation>
    </message>
    <message>
        <source>What a Maze program prints appears here.</source>
        <translation>Aquí aparece lo que imprime un programa Maze.</translation>
    </message>
    <message>
        <source>(Go back in the run to see earlier lines.)</source>
        <translation>(Retrocede en la ejecución para ver las líneas anteriores.)</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::OverviewModel</name>
    <message>
        <source>hints: %1</source>
        <translation>pistas: %1</translation>
    </message>
    <message>
        <source>The workbook has the tick, but no program.</source>
        <translation>El cuaderno tiene la marca, pero ningún programa.</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Superado</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::OverviewPanel</name>
    <message>
        <source>Level Overview</source>
        <translation>Mapa del nivel</translation>
    </message>
    <message>
        <source>The level of a Maze program appears here.</source>
        <translation>Aquí aparece el nivel de un programa Maze.</translation>
    </message>
    <message>
        <source>Cells visited: %1. Most visits (strongest red): %2.</source>
        <translation>Casillas visitadas: %1. Máximo de visitas (rojo más intenso): %2.</translation>
    </message>
    <message>
        <source>The line is the loop. Moves in it: %1.</source>
        <translation>La línea es el circuito. Movimientos que tiene: %1.</translation>
    </message>
    <message>
        <source>Cell [%1, %2]. Visits: %3.</source>
        <translation>Casilla [%1, %2]. Visitas: %3.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::OverviewWindow</name>
    <message>
        <source>Class &amp;Overview…</source>
        <translation>&amp;Resumen de la clase…</translation>
    </message>
    <message>
        <source>Class Overview</source>
        <translation>Resumen de la clase</translation>
    </message>
    <message>
        <source>Choose the folder that holds your class&apos;s workbooks. Their work is checked again.</source>
        <translation>Elige la carpeta con los cuadernos de tu clase. Los trabajos se comprueban de nuevo.</translation>
    </message>
    <message>
        <source>Look Again</source>
        <translation>Volver a mirar</translation>
    </message>
    <message>
        <source>Workbooks:</source>
        <translation>Cuadernos:</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>Carpeta…</translation>
    </message>
    <message>
        <source>ZIP File…</source>
        <translation>Archivo ZIP…</translation>
    </message>
    <message>
        <source>ZIP files</source>
        <translation>Archivos ZIP</translation>
    </message>
    <message>
        <source>Open This Work</source>
        <translation>Abrir este trabajo</translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation>Guardar como CSV…</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
    <message>
        <source>Save as HTML…</source>
        <translation>Guardar como HTML…</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Páginas web</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Click a cell to learn more. Double-click it to open that work.</source>
        <translation>Haz clic en una celda para saber más. Con doble clic se abre el trabajo.</translation>
    </message>
    <message>
        <source>To see the class again, choose Class Overview.</source>
        <translation>Para volver a ver la clase, elige «Resumen de la clase».</translation>
    </message>
    <message>
        <source>✓ passes now     ★ the harder task too     … begun     ? ticked, but no program passes     The number counts the hints.</source>
        <translation>✓ se supera ahora     ★ también el reto más difícil     … empezada     ? marcada, pero ningún programa la supera     El número cuenta las pistas.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::PanelArea</name>
    <message>
        <source>Screen</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Caminante</translation>
    </message>
    <message>
        <source>Color RAM</source>
        <translation>RAM de color</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Press a C64 Function &amp;Key</source>
        <translation>Pulsar una &amp;tecla de función del C64</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::PanelsPage</name>
    <message>
        <source>Show the usual four</source>
        <translation>Mostrar los cuatro habituales</translation>
    </message>
    <message>
        <source>Show only these:</source>
        <translation>Mostrar solo estos:</translation>
    </message>
    <message>
        <source>With fewer panels, there is more room for the program. Students can still open the others from the View menu.</source>
        <translation>Con menos paneles hay más sitio para el programa. Los estudiantes pueden abrir los demás en el menú Ver.</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Pantalla</translation>
    </message>
    <message>
        <source>Color RAM</source>
        <translation>RAM de color</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variables</translation>
    </message>
    <message>
        <source>Walker</source>
        <translation>Caminante</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>Desglosar</translation>
    </message>
    <message>
        <source>Trace Table</source>
        <translation>Tabla de seguimiento</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>Expresiones</translation>
    </message>
    <message>
        <source>Stack</source>
        <translation>Pila</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Puntos de parada</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Consola</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::PathView</name>
    <message>
        <source>The maze and its paths</source>
        <translation>El laberinto y sus caminos</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::PauseAnnouncer</name>
    <message>
        <source>Next is line %1: %2</source>
        <translation>Sigue la línea %1: %2</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::PetsciiPalette</name>
    <message>
        <source>PETSCII Characters</source>
        <translation>Caracteres PETSCII</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguna</translation>
    </message>
    <message>
        <source>C64 key: %1     CHR$(%2)</source>
        <translation>Tecla del C64: %1     CHR$(%2)</translation>
    </message>
    <message>
        <source>C64 key: %1     CHR$(%2)     Screen code: %3</source>
        <translation>Tecla del C64: %1     CHR$(%2)     Código de pantalla: %3</translation>
    </message>
    <message>
        <source>Color %1: %2</source>
        <translation>Color %1: %2</translation>
    </message>
    <message>
        <source>PETSCII characters. Enter puts one in the program.</source>
        <translation>Caracteres PETSCII. Enter pone uno en el programa.</translation>
    </message>
    <message>
        <source>Point at a character to see its codes. Click to put it in the program.</source>
        <translation>Señala un carácter para ver sus códigos. Haz clic para ponerlo en el programa.</translation>
    </message>
    <message>
        <source>These characters are for BASIC programs.</source>
        <translation>Estos caracteres son para programas BASIC.</translation>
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
        <translation>Gráfica de la variable en el tiempo</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>De %1 a %2</translation>
    </message>
    <message>
        <source>Choose a variable to see how it changes in the run.</source>
        <translation>Elige una variable para ver cómo cambia durante la ejecución.</translation>
    </message>
    <message>
        <source>%1 has not held a number yet.</source>
        <translation>%1 aún no ha contenido ningún número.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::PointerHelp</name>
    <message>
        <source>Times this line has run: %L1</source>
        <translation>Veces que se ejecutó esta línea: %L1</translation>
    </message>
    <message>
        <source>Click to make the run pause at this line.</source>
        <translation>Haz clic para que la ejecución se pause en esta línea.</translation>
    </message>
    <message>
        <source>F1 tells you more.</source>
        <translation>Pulsa F1 para saber más.</translation>
    </message>
    <message>
        <source>This Line</source>
        <translation>Esta línea</translation>
    </message>
    <message>
        <source>Remove Breakpoint</source>
        <translation>Quitar punto de parada</translation>
    </message>
    <message>
        <source>Add Breakpoint</source>
        <translation>Poner punto de parada</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ProblemList</name>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Advertencia</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Problems in the program</source>
        <translation>Problemas del programa</translation>
    </message>
    <message>
        <source>Hide notes</source>
        <translation>Ocultar notas</translation>
    </message>
    <message>
        <source>Show notes (%1)</source>
        <translation>Ver notas (%1)</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1, %2: %3</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…y %n más.</numerusform>
            <numerusform>…y %n más.</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems are left.</source>
        <translation>Ya no quedan problemas.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ProgramPage</name>
    <message>
        <source>Take It From the Editor</source>
        <translation>Tomarlo del editor</translation>
    </message>
    <message>
        <source>No program is open.</source>
        <translation>No hay ningún programa abierto.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ProseEditor</name>
    <message>
        <source>Run a program first, so that there is something on the screen.</source>
        <translation>Ejecuta primero un programa, para que haya algo en la pantalla.</translation>
    </message>
    <message>
        <source>What students will see</source>
        <translation>Lo que verán los estudiantes</translation>
    </message>
    <message>
        <source>Of the Screen as It Is Now</source>
        <translation>De la pantalla tal como está</translation>
    </message>
    <message>
        <source>The program&apos;s screen</source>
        <translation>La pantalla del programa</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>De un archivo…</translation>
    </message>
    <message>
        <source>From the Clipboard</source>
        <translation>Del portapapeles</translation>
    </message>
    <message>
        <source>There is no picture on the clipboard.</source>
        <translation>No hay ninguna imagen en el portapapeles.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Add a Picture</source>
        <translation>Añadir imagen</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
    <message>
        <source>%1 is not a picture that Tenprint can read.</source>
        <translation>%1 no es una imagen que Tenprint pueda leer.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::QuestionCard</name>
    <message>
        <source>Show Me</source>
        <translation>Muéstramelo</translation>
    </message>
    <message>
        <source>My Answers</source>
        <translation>Mis respuestas</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>Predice</translation>
    </message>
    <message>
        <source>Goes to the step that decides it</source>
        <translation>Va al paso que lo decide</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Listo</translation>
    </message>
    <message>
        <source>This is about the program before you changed it:</source>
        <translation>Se trata del programa antes de que lo cambiaras:</translation>
    </message>
    <message>
        <source>Go by this picture. The big screen may show another maze.</source>
        <translation>Guíate por esta imagen. La pantalla grande puede mostrar otro laberinto.</translation>
    </message>
    <message>
        <source>Predict: %1 of %2</source>
        <translation>Predice: %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s), one try</source>
        <translation>
            <numerusform>%n punto, un intento</numerusform>
            <numerusform>%n puntos, un intento</numerusform>
        </translation>
    </message>
    <message>
        <source>Your predictions are kept.</source>
        <translation>Tus predicciones están guardadas.</translation>
    </message>
    <message>
        <source>Predicted right: %1 of %2</source>
        <translation>Aciertos: %1 de %2</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <translation>Correcto: %1</translation>
    </message>
    <message>
        <source>You predicted: %1</source>
        <translation>Tu predicción: %1</translation>
    </message>
    <message>
        <source>The answer is: %1</source>
        <translation>La respuesta es: %1</translation>
    </message>
    <message>
        <source>Your teacher will mark this one.</source>
        <translation>Esta la calificará tu profe.</translation>
    </message>
    <message>
        <source>The run has gone to that step, and Unfold works it out. Press Step to see it happen.</source>
        <translation>La ejecución ha ido a ese paso, y Desglosar lo calcula. Pulsa Paso para verlo ocurrir.</translation>
    </message>
    <message>
        <source>before</source>
        <translation>antes</translation>
    </message>
    <message>
        <source>This step decides it:</source>
        <translation>Este paso lo decide:</translation>
    </message>
    <message>
        <source>Side 0 is north, 1 is east, 2 is south and 3 is west.</source>
        <translation>El lado 0 es el norte, 1 el este, 2 el sur y 3 el oeste.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::QuestionEditor</name>
    <message>
        <source>Kind of question</source>
        <translation>Tipo de pregunta</translation>
    </message>
    <message>
        <source>Which line is next?</source>
        <translation>¿Qué línea sigue?</translation>
    </message>
    <message>
        <source>What is the value of…</source>
        <translation>Cuál es el valor de…</translation>
    </message>
    <message>
        <source>Where does the walker go?</source>
        <translation>¿Adónde va el caminante?</translation>
    </message>
    <message>
        <source>What is printed?</source>
        <translation>¿Qué se imprime?</translation>
    </message>
    <message>
        <source>A choice of my own</source>
        <translation>Pregunta propia con opciones</translation>
    </message>
    <message>
        <source>A variable or an expression</source>
        <translation>Una variable o una expresión</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>in the whole run</source>
        <translation>en toda la ejecución</translation>
    </message>
    <message>
        <source>at line</source>
        <translation>en la línea</translation>
    </message>
    <message>
        <source>at move</source>
        <translation>en el movimiento</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Which time:</source>
        <translation>Qué vez:</translation>
    </message>
    <message>
        <source>Values that students are told, such as %1</source>
        <translation>Valores que se dicen al estudiante, como %1</translation>
    </message>
    <message>
        <source>Shown after the answer</source>
        <translation>Se muestra tras la respuesta</translation>
    </message>
    <message>
        <source>As in the first case</source>
        <translation>Como en el primer caso</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>From a File…</source>
        <translation>De un archivo…</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Run number</source>
        <translation>Número de ejecución</translation>
    </message>
    <message>
        <source>each student&apos;s own</source>
        <translation>el de cada estudiante</translation>
    </message>
    <message>
        <source>Ask:</source>
        <translation>Pregunta:</translation>
    </message>
    <message>
        <source>When:</source>
        <translation>Cuándo:</translation>
    </message>
    <message>
        <source>Your words:</source>
        <translation>Tus palabras:</translation>
    </message>
    <message>
        <source>Given:</source>
        <translation>Datos:</translation>
    </message>
    <message>
        <source>Explanation:</source>
        <translation>Explicación:</translation>
    </message>
    <message>
        <source>Points:</source>
        <translation>Puntos:</translation>
    </message>
    <message>
        <source>Run number:</source>
        <translation>Número de ejecución:</translation>
    </message>
    <message>
        <source>Answers to choose from. Mark the right one.</source>
        <translation>Respuestas para elegir. Marca la correcta.</translation>
    </message>
    <message>
        <source>Answer %1 is right</source>
        <translation>La respuesta %1 es la correcta</translation>
    </message>
    <message>
        <source>Answer %1</source>
        <translation>Respuesta %1</translation>
    </message>
    <message>
        <source>The question</source>
        <translation>La pregunta</translation>
    </message>
    <message>
        <source>Leave this empty, and Tenprint words the question</source>
        <translation>Si lo dejas vacío, Tenprint redacta la pregunta</translation>
    </message>
    <message>
        <source>%1 (not in the starter)</source>
        <translation>%1 (no está en el programa inicial)</translation>
    </message>
    <message>
        <source>Maze levels</source>
        <translation>Niveles de Maze</translation>
    </message>
    <message>
        <source>Level:</source>
        <translation>Nivel:</translation>
    </message>
    <message>
        <source>Keys to type:</source>
        <translation>Teclas que pulsar:</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::QuestionPicture</name>
    <message>
        <source>The screen at that moment</source>
        <translation>La pantalla en ese momento</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::QuestionsPage</name>
    <message>
        <source>Answer: %1</source>
        <translation>Respuesta: %1</translation>
    </message>
    <message>
        <source>Answer for run number %1: %2</source>
        <translation>Respuesta con el número de ejecución %1: %2</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Add a Question</source>
        <translation>Añadir pregunta</translation>
    </message>
    <message>
        <source>Remove the Question</source>
        <translation>Quitar pregunta</translation>
    </message>
    <message>
        <source>Students predict what the starter will do, and then look. Tenprint works out the answer by running it, with each student&apos;s own random numbers.</source>
        <translation>Los estudiantes predicen qué hará el programa inicial y luego lo comprueban. Tenprint obtiene la respuesta ejecutándolo, con los números aleatorios de cada estudiante.</translation>
    </message>
    <message>
        <source>There can be at most %1 questions.</source>
        <translation>Puede haber como máximo %1 preguntas.</translation>
    </message>
    <message>
        <source>What a student is asked</source>
        <translation>Lo que se pregunta al estudiante</translation>
    </message>
    <message>
        <source>Next line</source>
        <translation>Línea siguiente</translation>
    </message>
    <message>
        <source>Value of %1</source>
        <translation>Valor de %1</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Consola</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Opciones</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::QuizWindow</name>
    <message>
        <source>&amp;Quiz Me</source>
        <translation>Hazme &amp;preguntas</translation>
    </message>
    <message>
        <source>New Questions</source>
        <translation>Nuevas preguntas</translation>
    </message>
    <message>
        <source>Thinking of questions…</source>
        <translation>Pensando preguntas…</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Open the program that you want to be asked about first.</source>
        <translation>Abre primero el programa sobre el que quieres preguntas.</translation>
    </message>
    <message>
        <source>Quiz: %1</source>
        <translation>Preguntas: %1</translation>
    </message>
    <message>
        <source>There is nothing to ask about this program yet. If it waits for something to be typed, run it once: the quiz then types the same.</source>
        <translation>Aún no hay nada que preguntar sobre este programa. Si espera a que se escriba algo, ejecútalo una vez: las preguntas usarán lo que escribas.</translation>
    </message>
    <message>
        <source>There is nothing to ask about this program yet.</source>
        <translation>Aún no hay nada que preguntar sobre este programa.</translation>
    </message>
    <message>
        <source>The program must run first. %1</source>
        <translation>Primero el programa tiene que funcionar. %1</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::RangeChooser</name>
    <message>
        <source>&amp;From:</source>
        <translation>&amp;Desde:</translation>
    </message>
    <message>
        <source>&amp;To:</source>
        <translation>&amp;Hasta:</translation>
    </message>
    <message>
        <source>The part of the run to record</source>
        <translation>La parte de la ejecución que se graba</translation>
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
        <translation>&amp;Solo las líneas seleccionadas</translation>
    </message>
    <message>
        <source>Every GOTO, GOSUB and THEN will still lead to the same line.</source>
        <translation>Cada GOTO, GOSUB y THEN seguirá llevando a la misma línea.</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>Renumerar</translation>
    </message>
    <message>
        <source>&amp;First number:</source>
        <translation>&amp;Primer número:</translation>
    </message>
    <message>
        <source>&amp;Count in steps of:</source>
        <translation>&amp;Contar en pasos de:</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::RomSetting</name>
    <message>
        <source>Tenprint is using its built-in firmware. %1</source>
        <translation>Tenprint está usando su firmware integrado. %1</translation>
    </message>
    <message>
        <source>Choose the Folder with basic, kernal and chargen</source>
        <translation>Elegir la carpeta con basic, kernal y chargen</translation>
    </message>
    <message>
        <source>The next run uses the built-in firmware.</source>
        <translation>La próxima ejecución usará el firmware integrado.</translation>
    </message>
    <message>
        <source>The next run uses your own ROM images.</source>
        <translation>La próxima ejecución usará tus propias imágenes ROM.</translation>
    </message>
    <message>
        <source>Use My Own &amp;ROM Images…</source>
        <translation>Usar mis propias imágenes &amp;ROM…</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::RunMenu</name>
    <message>
        <source>Set or Remove Breakpoin&amp;t</source>
        <translation>Poner o &amp;quitar punto de parada</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>E&amp;jecutar</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>Pa&amp;rar</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Paso</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>&amp;Atrás</translation>
    </message>
    <message>
        <source>Next &amp;Move</source>
        <translation>&amp;Movimiento</translation>
    </message>
    <message>
        <source>Step a &amp;Line</source>
        <translation>Avan&amp;zar una línea</translation>
    </message>
    <message>
        <source>Step O&amp;ver GOSUB or CALL</source>
        <translation>Pasar todo el &amp;GOSUB o CALL</translation>
    </message>
    <message>
        <source>Step O&amp;ut of GOSUB or CALL</source>
        <translation>&amp;Salir del GOSUB o CALL</translation>
    </message>
    <message>
        <source>&amp;Finish Loop</source>
        <translation>Terminar el &amp;bucle</translation>
    </message>
    <message>
        <source>Run to &amp;Cursor</source>
        <translation>Ejecutar hasta el &amp;cursor</translation>
    </message>
    <message>
        <source>Previous &amp;Move</source>
        <translation>Al &amp;movimiento anterior</translation>
    </message>
    <message>
        <source>Back a &amp;Line</source>
        <translation>Una &amp;línea</translation>
    </message>
    <message>
        <source>Back O&amp;ver GOSUB or CALL</source>
        <translation>Todo el &amp;GOSUB o CALL</translation>
    </message>
    <message>
        <source>Back O&amp;ut of GOSUB or CALL</source>
        <translation>Hasta &amp;salir del GOSUB o CALL</translation>
    </message>
    <message>
        <source>Back to Be&amp;fore the Loop</source>
        <translation>Hasta antes del &amp;bucle</translation>
    </message>
    <message>
        <source>Back to &amp;Cursor</source>
        <translation>Hasta el &amp;cursor</translation>
    </message>
    <message>
        <source>Back to the Last &amp;Breakpoint</source>
        <translation>Hasta el último &amp;punto de parada</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>Pa&amp;usa</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::RunNumberControl</name>
    <message>
        <source>Run number</source>
        <translation>Número de ejecución</translation>
    </message>
    <message>
        <source>The same number gives the same random maze. Type one, and press Enter to run it.</source>
        <translation>El mismo número da el mismo laberinto al azar. Escribe uno y pulsa Enter para ejecutarlo.</translation>
    </message>
    <message>
        <source>none</source>
        <comment>run number</comment>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Choices for the run number</source>
        <translation>Opciones del número de ejecución</translation>
    </message>
    <message>
        <source>New Run, Same Again and more</source>
        <translation>Nueva ejecución, Otra vez igual y más</translation>
    </message>
    <message>
        <source>&amp;New Run</source>
        <translation>&amp;Nueva ejecución</translation>
    </message>
    <message>
        <source>Same &amp;Again</source>
        <translation>&amp;Otra vez igual</translation>
    </message>
    <message>
        <source>Run as &amp;Just Switched On</source>
        <translation>Ejecu&amp;tar como recién encendido</translation>
    </message>
    <message>
        <source>&amp;Keep This Run Number</source>
        <translation>&amp;Fijar este número de ejecución</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::RunStatus</name>
    <message>
        <source>Go On with Changes</source>
        <translation>Seguir con los cambios</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Empezar de nuevo</translation>
    </message>
    <message>
        <source>You have changed the program since this run began.</source>
        <translation>Cambiaste el programa después de empezar esta ejecución.</translation>
    </message>
    <message>
        <source>The run cannot go on like this.</source>
        <translation>La ejecución no puede seguir así.</translation>
    </message>
    <message>
        <source>The program cannot start.</source>
        <translation>El programa no puede empezar.</translation>
    </message>
    <message>
        <source>The program has ended. Run starts it again, and Step Back shows how it got here.</source>
        <translation>El programa terminó. Ejecutar lo inicia de nuevo, y Atrás muestra cómo llegó hasta aquí.</translation>
    </message>
    <message>
        <source>This is the start of the run.</source>
        <translation>Este es el inicio de la ejecución.</translation>
    </message>
    <message>
        <source>The run goes on with your changed program.</source>
        <translation>La ejecución sigue con tu programa cambiado.</translation>
    </message>
    <message>
        <source>You changed the past, so a new future starts here. The old one is gone.</source>
        <translation>Cambiaste el pasado, así que aquí empieza un futuro nuevo. El anterior ya no existe.</translation>
    </message>
    <message>
        <source>The program is waiting for an answer. Type it on the screen.</source>
        <translation>El programa espera una respuesta. Escríbela en la pantalla.</translation>
    </message>
    <message>
        <source>The program is waiting for a key. Press one, and then Next Move again.</source>
        <translation>El programa espera una tecla. Pulsa una y luego Movimiento otra vez.</translation>
    </message>
    <message>
        <source>No walker has moved in ten minutes of the program&apos;s time, so the run is paused.</source>
        <translation>Ningún caminante se ha movido en diez minutos del tiempo del programa, así que la ejecución está en pausa.</translation>
    </message>
    <message>
        <source>%1: the breakpoint&apos;s condition has no value. %2</source>
        <translation>%1: la condición del punto de parada no tiene valor. %2</translation>
    </message>
    <message>
        <source>%1 has just been set to %2.</source>
        <translation>%1 acaba de tomar el valor %2.</translation>
    </message>
    <message>
        <source>%1: paused at a breakpoint.</source>
        <translation>%1: en pausa en un punto de parada.</translation>
    </message>
    <message>
        <source>Show Me Where</source>
        <translation>Ver dónde</translation>
    </message>
    <message>
        <source>The list of problems says what is wrong.</source>
        <translation>La lista de problemas dice qué está mal.</translation>
    </message>
    <message>
        <source>%1, in the line that is marked in red</source>
        <translation>%1, en la línea marcada en rojo</translation>
    </message>
    <message>
        <source>Go to the Screen</source>
        <translation>Ir a la pantalla</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::SafetyCopies</name>
    <message>
        <source>The file is from a newer version of Tenprint.</source>
        <translation>El archivo es de una versión más nueva de Tenprint.</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>El archivo está dañado.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::SearchForm</name>
    <message>
        <source>Searching</source>
        <translation>Buscando</translation>
    </message>
    <message>
        <source>Mazes tried: %L1</source>
        <translation>Laberintos probados: %L1</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Columns and rows:</source>
        <translation>Columnas y filas:</translation>
    </message>
    <message>
        <source>%</source>
        <translation>%</translation>
    </message>
    <message>
        <source>Chance of /:</source>
        <translation>Probabilidad de /:</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>The same number always gives the same mazes. Searching again takes the next number.</source>
        <translation>El mismo número da siempre los mismos laberintos. Al buscar otra vez se usa el número siguiente.</translation>
    </message>
    <message>
        <source>Series:</source>
        <translation>Serie:</translation>
    </message>
    <message>
        <source>The most mazes to try</source>
        <translation>Cuántos laberintos probar como máximo</translation>
    </message>
    <message>
        <source>&amp;Search</source>
        <translation>&amp;Buscar</translation>
    </message>
    <message>
        <source>Mazes to try:</source>
        <translation>Laberintos que probar:</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Más opciones</translation>
    </message>
    <message>
        <source>Look for:</source>
        <translation>Buscar:</translation>
    </message>
    <message>
        <source>And also:</source>
        <translation>Y además:</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::Sound</name>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
    <message>
        <source>Keep programs silent. Tenprint remembers this.</source>
        <translation>Mantiene los programas en silencio. Tenprint lo recordará.</translation>
    </message>
    <message>
        <source>Mut&amp;e Sound</source>
        <translation>Si&amp;lenciar el sonido</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::SpeedControl</name>
    <message>
        <source>Speed: flat out</source>
        <translation>Velocidad: máxima</translation>
    </message>
    <message>
        <source>Speed: true pace</source>
        <translation>Velocidad: ritmo real</translation>
    </message>
    <message>
        <source>Speed: %1 × true pace</source>
        <translation>Velocidad: %1 × ritmo real</translation>
    </message>
    <message>
        <source>Speed: one statement a second</source>
        <translation>Velocidad: 1 sentencia/s</translation>
    </message>
    <message numerus="yes">
        <source>Speed: %n statements a second</source>
        <translation>
            <numerusform>Velocidad: %n sentencia/s</numerusform>
            <numerusform>Velocidad: %n sentencias/s</numerusform>
        </translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::StackPanel</name>
    <message>
        <source>Stack</source>
        <translation>Pila</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Still open</source>
        <translation>Sigue abierto</translation>
    </message>
    <message>
        <source>No GOSUB, CALL or loop is open.</source>
        <translation>No hay ningún GOSUB, CALL ni bucle abierto.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::StudentChooser</name>
    <message>
        <source>Workbook of:</source>
        <translation>Cuaderno de:</translation>
    </message>
    <message>
        <source>Choose your name</source>
        <translation>Elige tu nombre</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>More about my workbook</source>
        <translation>Más sobre mi cuaderno</translation>
    </message>
    <message>
        <source>I Am Someone Else…</source>
        <translation>Soy otra persona…</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::StudentPage</name>
    <message>
        <source>Cases</source>
        <translation>Casos</translation>
    </message>
    <message>
        <source>The program passes every case.</source>
        <translation>El programa supera todos los casos.</translation>
    </message>
    <message>
        <source>The program passes this case.</source>
        <translation>El programa supera este caso.</translation>
    </message>
    <message>
        <source>Show the Run</source>
        <translation>Ver la ejecución</translation>
    </message>
    <message>
        <source>Open in the Editor</source>
        <translation>Abrir en el editor</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>All Files</source>
        <translation>Todos los archivos</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::Students</name>
    <message>
        <source>&amp;My Workbook</source>
        <translation>&amp;Mi cuaderno</translation>
    </message>
    <message>
        <source>&amp;Save a Copy to Take Home…</source>
        <translation>&amp;Guardar una copia para casa…</translation>
    </message>
    <message>
        <source>&amp;Open a Copy…</source>
        <translation>&amp;Abrir una copia…</translation>
    </message>
    <message>
        <source>Open a Copy</source>
        <translation>Abrir una copia</translation>
    </message>
    <message>
        <source>Change My &amp;Name…</source>
        <translation>Cambiar mi &amp;nombre…</translation>
    </message>
    <message>
        <source>Show Its &amp;Folder</source>
        <translation>Mostrar su &amp;carpeta</translation>
    </message>
    <message>
        <source>Workbooks are kept in %1.</source>
        <translation>Los cuadernos se guardan en %1.</translation>
    </message>
    <message>
        <source>Who Are You?</source>
        <translation>¿Quién eres?</translation>
    </message>
    <message>
        <source>Choose your name, or type it if it is not there:</source>
        <translation>Elige tu nombre, o escríbelo si no está:</translation>
    </message>
    <message>
        <source>You get a workbook of your own. Your first and last name:</source>
        <translation>Tendrás tu propio cuaderno. Tu nombre y apellido:</translation>
    </message>
    <message>
        <source>Change My Name</source>
        <translation>Cambiar mi nombre</translation>
    </message>
    <message>
        <source>Your name, as your teacher knows it:</source>
        <translation>Tu nombre, tal como lo conoce tu profe:</translation>
    </message>
    <message>
        <source>Whose Workbook?</source>
        <translation>¿De quién es el cuaderno?</translation>
    </message>
    <message>
        <source>Mine Too: Join Them</source>
        <translation>También mío: unirlos</translation>
    </message>
    <message>
        <source>Another Student&apos;s</source>
        <translation>De otra persona</translation>
    </message>
    <message>
        <source>Only Look</source>
        <translation>Solo mirar</translation>
    </message>
    <message>
        <source>This workbook has the name %1. Whose is it?</source>
        <translation>Este cuaderno lleva el nombre %1. ¿De quién es?</translation>
    </message>
    <message>
        <source>Yours has the name %1. To join the two, first give them the same name.</source>
        <translation>El tuyo lleva el nombre %1. Para unirlos, dales primero el mismo nombre.</translation>
    </message>
    <message>
        <source>Joining two workbooks cannot be undone.</source>
        <translation>Unir dos cuadernos no se puede deshacer.</translation>
    </message>
    <message>
        <source>If it is yours, your work on this computer will be saved in it too.</source>
        <translation>Si es tuyo, tu trabajo en este ordenador también se guardará en él.</translation>
    </message>
    <message>
        <source>It Is Mine</source>
        <translation>Es mío</translation>
    </message>
    <message>
        <source>This is the workbook of %1. Is the work in it yours?</source>
        <translation>Este es el cuaderno de %1. ¿Es tuyo el trabajo que contiene?</translation>
    </message>
    <message>
        <source>If you are someone else, %1 keeps it, and you get your own as %2.</source>
        <translation>Si eres otra persona, %1 lo conserva y tú recibes el tuyo como %2.</translation>
    </message>
    <message>
        <source>I Am Someone Else</source>
        <translation>Soy otra persona</translation>
    </message>
    <message>
        <source>It Is Mine: Change the Name</source>
        <translation>Es mío: cambiar el nombre</translation>
    </message>
    <message>
        <source>I Am %1</source>
        <translation>Soy %1</translation>
    </message>
    <message>
        <source>%1 has a workbook already. If that is you, go to it, and %2 keeps this one.</source>
        <translation>%1 ya tiene un cuaderno. Si eres tú, ve a él, y %2 se queda con este.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::TakeOverBar</name>
    <message>
        <source>Take It Over</source>
        <translation>Pasarlo al editor</translation>
    </message>
    <message>
        <source>No, Thanks</source>
        <translation>No, gracias</translation>
    </message>
    <message>
        <source>The program in the C64 is no longer the one in the editor.</source>
        <translation>El programa del C64 ya no es el del editor.</translation>
    </message>
    <message>
        <source>The editor&apos;s text had changed too, so the C64&apos;s program has a tab of its own.</source>
        <translation>El texto del editor también había cambiado, así que el programa del C64 tiene su propia pestaña.</translation>
    </message>
    <message>
        <source>The editor now has the C64&apos;s program. Undo brings the old text back.</source>
        <translation>Ahora el editor tiene el programa del C64. Deshacer recupera el texto anterior.</translation>
    </message>
    <message>
        <source>%1 from the C64</source>
        <comment>file name</comment>
        <translation>%1 del C64</translation>
    </message>
    <message>
        <source>Earlier, the C64 had a program that the editor does not have.</source>
        <translation>Antes, el C64 tenía un programa que el editor no tiene.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::TaskPages</name>
    <message>
        <source>Your own answer, for trying the cases. Students never get it.</source>
        <translation>Tu propia respuesta, para probar los casos. Los estudiantes nunca la reciben.</translation>
    </message>
    <message>
        <source>Give your solution first.</source>
        <translation>Pon primero tu solución.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::Timeline</name>
    <message>
        <source>The walker moves</source>
        <translation>El caminante se mueve</translation>
    </message>
    <message>
        <source>A key is pressed</source>
        <translation>Se pulsa una tecla</translation>
    </message>
    <message>
        <source>You change something</source>
        <translation>Cambias algo</translation>
    </message>
    <message>
        <source>A breakpoint</source>
        <translation>Un punto de parada</translation>
    </message>
    <message>
        <source>The program ends</source>
        <translation>El programa termina</translation>
    </message>
    <message>
        <source>An error</source>
        <translation>Un error</translation>
    </message>
    <message>
        <source>Timeline of the run</source>
        <translation>Línea de tiempo de la ejecución</translation>
    </message>
    <message>
        <source>&amp;Start the Selection at This Step</source>
        <translation>&amp;Empezar la selección en este paso</translation>
    </message>
    <message>
        <source>&amp;End the Selection at This Step</source>
        <translation>&amp;Terminar la selección en este paso</translation>
    </message>
    <message>
        <source>Select &amp;Nothing</source>
        <translation>&amp;No seleccionar nada</translation>
    </message>
    <message>
        <source>Drag to go through the run. Hold Shift to select a part of it for a GIF.</source>
        <translation>Arrastra para recorrer la ejecución. Mantén pulsada Mayús para seleccionar una parte para un GIF.</translation>
    </message>
    <message>
        <source>Pressed: %1</source>
        <translation>Pulsado: %1</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::TimelineBar</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>Progress of the search</source>
        <translation>Progreso de la búsqueda</translation>
    </message>
    <message>
        <source>Press Run or Step to begin.</source>
        <translation>Pulsa Ejecutar o Paso para empezar.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Paso %1</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::TracePanel</name>
    <message>
        <source>Every step</source>
        <translation>Todos los pasos</translation>
    </message>
    <message>
        <source>Variables to trace</source>
        <translation>Variables que seguir</translation>
    </message>
    <message>
        <source>All variables, or for example X, Y, DIR</source>
        <translation>Todas las variables, o por ejemplo X, Y, DIR</translation>
    </message>
    <message>
        <source>Also show the steps that change none of these variables.</source>
        <translation>Muestra también los pasos que no cambian ninguna de estas variables.</translation>
    </message>
    <message>
        <source>Start Here</source>
        <translation>Desde aquí</translation>
    </message>
    <message>
        <source>Begin the table at the step where the run is now.</source>
        <translation>Empieza la tabla en el paso donde está ahora la ejecución.</translation>
    </message>
    <message>
        <source>Export CSV…</source>
        <translation>Exportar CSV…</translation>
    </message>
    <message>
        <source>Trace table</source>
        <translation>Tabla de seguimiento</translation>
    </message>
    <message>
        <source>The table ends after %1 rows. Start Here shows a later part.</source>
        <translation>La tabla termina a las %1 filas. «Desde aquí» muestra una parte posterior.</translation>
    </message>
    <message>
        <source>Export the Trace Table</source>
        <translation>Exportar la tabla de seguimiento</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tablas</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::UnfoldPanel</name>
    <message>
        <source>The next statement, one operation at a time</source>
        <translation>La siguiente sentencia, operación por operación</translation>
    </message>
    <message>
        <source>Pause before a statement to see it worked out, one operation at a time.</source>
        <translation>Haz una pausa antes de una sentencia para ver cómo se calcula, operación por operación.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::VariablesView</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>The last step made it.</source>
        <translation>Se creó en el último paso.</translation>
    </message>
    <message>
        <source>Before the last step it was %1</source>
        <translation>Antes del último paso valía %1</translation>
    </message>
    <message>
        <source>The last step changed an element.</source>
        <translation>El último paso cambió un elemento.</translation>
    </message>
    <message>
        <source>Variables appear here when the program sets them.</source>
        <translation>Las variables aparecen aquí cuando el programa les da un valor.</translation>
    </message>
    <message>
        <source>What the walker senses. Each name begins with MAZE.</source>
        <translation>Lo que percibe el caminante. Cada nombre empieza por MAZE.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::VersionsDialog</name>
    <message>
        <source>Bring This One Back</source>
        <translation>Recuperar esta</translation>
    </message>
    <message>
        <source>Earlier Versions: %1</source>
        <translation>Versiones anteriores: %1</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>Each time you press Check, your program is kept here. Bringing one back loses nothing.</source>
        <translation>Cada vez que pulsas «Comprobar», tu programa se guarda aquí. Al recuperar uno no se pierde nada.</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Sin comprobar</translation>
    </message>
    <message>
        <source>Before it was replaced</source>
        <translation>Antes de sustituirlo</translation>
    </message>
    <message>
        <source>Changed in two places</source>
        <translation>Cambiado en dos sitios</translation>
    </message>
    <message>
        <source>Not yet right</source>
        <translation>Aún no está bien</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Superado</translation>
    </message>
    <message>
        <source>%1 (in the editor)</source>
        <translation>%1 (en el editor)</translation>
    </message>
    <message>
        <source>Passed the harder task</source>
        <translation>Reto más difícil superado</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::WalkerDrawing</name>
    <message>
        <source>Close-up of the walker&apos;s cell</source>
        <translation>La casilla del caminante, de cerca</translation>
    </message>
    <message>
        <source>Compass</source>
        <translation>Brújula</translation>
    </message>
    <message>
        <source>The walker&apos;s cell, close up. The dotted arrow shows how it came in, and the solid one where it is heading.</source>
        <translation>La casilla del caminante, de cerca. La flecha punteada muestra por dónde entró, y la continua, hacia dónde va.</translation>
    </message>
    <message>
        <source>The needle points where the walker is heading.</source>
        <translation>La aguja señala hacia dónde va el caminante.</translation>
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
        <translation>Elige las variables que guardan la posición y la dirección del caminante</translation>
    </message>
    <message>
        <source>The Walker&apos;s Variables</source>
        <translation>Las variables del caminante</translation>
    </message>
    <message>
        <source>The direction is 0 for left, 1 for right, 2 for up and 3 for down. If the program does not use all three variables, the panel follows a character that moves from cell to cell.</source>
        <translation>La dirección es 0 para izquierda, 1 para derecha, 2 para arriba y 3 para abajo. Si el programa no usa las tres variables, el panel sigue a un carácter que se mueva de casilla en casilla.</translation>
    </message>
    <message>
        <source>&amp;Column:</source>
        <translation>&amp;Columna:</translation>
    </message>
    <message>
        <source>&amp;Row:</source>
        <translation>&amp;Fila:</translation>
    </message>
    <message>
        <source>&amp;Direction:</source>
        <translation>&amp;Dirección:</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::WalkerView</name>
    <message>
        <source>When the program moves a walker, you can follow it here.</source>
        <translation>Cuando el programa mueva un caminante, podrás seguirlo aquí.</translation>
    </message>
    <message>
        <source>At column %1, row %2.</source>
        <translation>En la columna %1, fila %2.</translation>
    </message>
    <message>
        <source>It came from the south.</source>
        <translation>Vino del sur.</translation>
    </message>
    <message>
        <source>It came from the west.</source>
        <translation>Vino del oeste.</translation>
    </message>
    <message>
        <source>It came from the north.</source>
        <translation>Vino del norte.</translation>
    </message>
    <message>
        <source>It came from the east.</source>
        <translation>Vino del este.</translation>
    </message>
    <message>
        <source>Heading north (up).</source>
        <translation>Rumbo al norte (arriba).</translation>
    </message>
    <message>
        <source>Heading east (right).</source>
        <translation>Rumbo al este (derecha).</translation>
    </message>
    <message>
        <source>Heading south (down).</source>
        <translation>Rumbo al sur (abajo).</translation>
    </message>
    <message>
        <source>Heading west (left).</source>
        <translation>Rumbo al oeste (izquierda).</translation>
    </message>
    <message>
        <source>Bump! It tried to go %1.</source>
        <translation>¡Choque! Intentó ir al %1.</translation>
    </message>
    <message>
        <source>Locked door: %1.</source>
        <translation>Puerta cerrada: %1.</translation>
    </message>
    <message>
        <source>Walls: %1.</source>
        <translation>Paredes: %1.</translation>
    </message>
    <message>
        <source>It has a key.</source>
        <translation>Tiene una llave.</translation>
    </message>
    <message>
        <source>The variables have moved on, but the screen has not yet.</source>
        <translation>Las variables ya avanzaron, pero la pantalla todavía no.</translation>
    </message>
    <message>
        <source>It is above the wall %1.</source>
        <translation>Está encima de la pared %1.</translation>
    </message>
    <message>
        <source>It is below the wall %1.</source>
        <translation>Está debajo de la pared %1.</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::WatchesPanel</name>
    <message>
        <source>Watches</source>
        <translation>Expresiones</translation>
    </message>
    <message>
        <source>Expression</source>
        <translation>Expresión</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Expression to watch</source>
        <translation>Expresión que observar</translation>
    </message>
    <message>
        <source>Type an expression, such as X + 1, and press Enter</source>
        <translation>Escribe una expresión, como X + 1, y pulsa Enter</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>&amp;Quitar</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::WelcomePage</name>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Recent Files</source>
        <translation>Archivos recientes</translation>
    </message>
    <message>
        <source>Learn to program with mazes. Watch every step, and go back whenever you like.</source>
        <translation>Aprende a programar con laberintos. Mira cada paso y vuelve atrás cuando quieras.</translation>
    </message>
    <message>
        <source>Go On: %1</source>
        <translation>Seguir: %1</translation>
    </message>
    <message>
        <source>Start the First Lesson</source>
        <translation>Empezar la primera lección</translation>
    </message>
    <message>
        <source>The files that you open or save will be listed here.</source>
        <translation>Aquí aparecerán los archivos que abras o guardes.</translation>
    </message>
    <message>
        <source>New %1 Program</source>
        <translation>Nuevo programa %1</translation>
    </message>
    <message>
        <source>%1 (begun)</source>
        <translation>%1 (empezada)</translation>
    </message>
    <message>
        <source>First choose your name above</source>
        <translation>Primero elige tu nombre arriba</translation>
    </message>
    <message>
        <source>No lessons were found in: %1</source>
        <translation>No se han encontrado lecciones en: %1</translation>
    </message>
    <message>
        <source>Passed: %1 of %2</source>
        <translation>Superadas: %1 de %2</translation>
    </message>
    <message>
        <source>Courses</source>
        <translation>Cursos</translation>
    </message>
    <message>
        <source>Add a Folder of Lessons…</source>
        <translation>Añadir una carpeta de lecciones…</translation>
    </message>
    <message>
        <source>Put “%1” First</source>
        <translation>Poner «%1» primero</translation>
    </message>
    <message>
        <source>Take “%1” Off the List</source>
        <translation>Quitar «%1» de la lista</translation>
    </message>
    <message>
        <source>Hide the Examples</source>
        <translation>Ocultar los ejemplos</translation>
    </message>
    <message>
        <source>Passed the harder task</source>
        <translation>Reto más difícil superado</translation>
    </message>
</context>
<context>
    <name>tenprint::ide::WhyPanel</name>
    <message>
        <source>Go to where the run was when you asked.</source>
        <translation>Vuelve a donde estaba la ejecución cuando preguntaste.</translation>
    </message>
    <message>
        <source>Causes, nearest first</source>
        <translation>Causas, la más cercana primero</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Buscando…</translation>
    </message>
    <message>
        <source>Right-click a variable, a line or something on the screen, and choose “Why?”</source>
        <translation>Haz clic derecho en una variable, una línea o algo de la pantalla, y elige «¿Por qué?».</translation>
    </message>
    <message>
        <source>Nothing has run yet.</source>
        <translation>Aún no se ha ejecutado nada.</translation>
    </message>
    <message>
        <source>The search was canceled.</source>
        <translation>La búsqueda se canceló.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>Why %1?</source>
        <translation>¿Por qué %1?</translation>
    </message>
    <message>
        <source>Where I Asked</source>
        <translation>A mi pregunta</translation>
    </message>
    <message>
        <source>This is just before it happened. Press Step to see it.</source>
        <translation>Esto es justo antes de que ocurriera. Pulsa «Paso» para verlo.</translation>
    </message>
</context>
<context>
    <name>tenprint::listing::Text</name>
    <message>
        <source>A name is a letter from A to Z, and then letters and digits.</source>
        <translation>Un nombre empieza con una letra de la A a la Z, y sigue con letras y cifras, sin tildes ni Ñ.</translation>
    </message>
    <message>
        <source>The new name must end like the old one, since $ and % say what a variable holds.</source>
        <translation>El nombre nuevo debe terminar como el anterior, porque $ y % indican qué guarda una variable.</translation>
    </message>
    <message>
        <source>%1 has the keyword %2 in it, so it cannot be a name.</source>
        <translation>%1 contiene la palabra clave %2, así que no puede ser un nombre.</translation>
    </message>
    <message>
        <source>The C64 reads only the first two characters of a name, and it keeps %1 for itself.</source>
        <translation>El C64 solo lee los dos primeros caracteres de un nombre, y %1 lo reserva para él.</translation>
    </message>
    <message>
        <source>The C64 reads only the first two characters of a name, so it would take %1 for %2, which the program already uses.</source>
        <translation>El C64 solo lee los dos primeros caracteres de un nombre, así que confundiría %1 con %2, que el programa ya usa.</translation>
    </message>
    <message>
        <source>There is no variable here. Put the cursor on the name that you want to change.</source>
        <translation>Aquí no hay ninguna variable. Pon el cursor en el nombre que quieres cambiar.</translation>
    </message>
    <message>
        <source>%1 belongs to the C64, so it cannot be renamed.</source>
        <translation>%1 es del C64, así que no se puede renombrar.</translation>
    </message>
    <message>
        <source>Line %1 has an error that may hide a use of this name. Put that right first.</source>
        <translation>La línea %1 tiene un error que podría ocultar un uso de este nombre. Corrígelo primero.</translation>
    </message>
    <message>
        <source>More messages will show once these are dealt with: %1 in all.</source>
        <translation>Verás más mensajes cuando resuelvas estos: hay %1 en total.</translation>
    </message>
    <message>
        <source>A jump needs a line number in digits, and without one it goes to line 0. To choose a line with a variable, write ON A GOTO 100,200.</source>
        <translation>Un salto necesita un número de línea en cifras; sin él, va a la línea 0. Para elegir la línea con una variable, escribe ON A GOTO 100,200.</translation>
    </message>
    <message>
        <source>The C64 skips this without running it. Put a colon between two statements.</source>
        <translation>El C64 se salta esto sin ejecutarlo. Pon dos puntos entre una sentencia y otra.</translation>
    </message>
    <message>
        <source>There is no GOSUB for this RETURN to go back to.</source>
        <translation>No hay ningún GOSUB al que pueda volver este RETURN.</translation>
    </message>
    <message>
        <source>There is no DATA for this READ to take.</source>
        <translation>No hay ningún DATA que pueda leer este READ.</translation>
    </message>
    <message>
        <source>There is no FOR for this NEXT.</source>
        <translation>No hay ningún FOR para este NEXT.</translation>
    </message>
    <message>
        <source>There is no NEXT for this FOR, so the loop runs only once.</source>
        <translation>No hay ningún NEXT para este FOR, así que el bucle solo se ejecuta una vez.</translation>
    </message>
    <message>
        <source>This can never run, because the statement before it leaves the line.</source>
        <translation>Esto nunca se ejecutará, porque la sentencia anterior sale de la línea.</translation>
    </message>
    <message>
        <source>Line %1 can never run: the program does not go on to it, and nothing that runs jumps to it.</source>
        <translation>La línea %1 nunca se ejecutará: el programa no sigue hasta ella, y nada de lo que se ejecuta salta a ella.</translation>
    </message>
    <message>
        <source>The C64 has no %1. PRINT &quot;{clr}&quot;; clears the screen.</source>
        <translation>El C64 no tiene %1. PRINT &quot;{clr}&quot;; borra la pantalla.</translation>
    </message>
    <message>
        <source>The C64 has no %1. Put the other case on the next line, and end the IF line with a GOTO that jumps over it.</source>
        <translation>El C64 no tiene %1. Pon el otro caso en la línea siguiente, y termina la línea del IF con un GOTO que se la salte.</translation>
    </message>
    <message>
        <source>The C64 has no %1. An IF reaches to the end of its line, so put its statements there, with colons between them.</source>
        <translation>El C64 no tiene %1. Un IF llega hasta el final de su línea, así que pon ahí sus sentencias, separadas por dos puntos.</translation>
    </message>
    <message>
        <source>The C64 has no %1. Start the loop with an IF that jumps past it when it is done, and end it with a GOTO back to that IF.</source>
        <translation>El C64 no tiene %1. Empieza el bucle con un IF que salte fuera cuando haya acabado, y termínalo con un GOTO que vuelva a ese IF.</translation>
    </message>
    <message>
        <source>The C64 has no %1. End the loop with an IF that jumps back, as in IF A&lt;10 THEN 100, or count with FOR and NEXT.</source>
        <translation>El C64 no tiene %1. Termina el bucle con un IF que salte atrás, como IF A&lt;10 THEN 100, o cuenta con FOR y NEXT.</translation>
    </message>
    <message>
        <source>The C64 has no %1. POKE 214,Y:POKE 211,X:SYS 58732 moves the cursor to row Y and column X, counted from 0.</source>
        <translation>El C64 no tiene %1. POKE 214,Y:POKE 211,X:SYS 58732 lleva el cursor a la fila Y y la columna X, contando desde 0.</translation>
    </message>
    <message>
        <source>The C64 has no %1. The remainder of A divided by B is A-B*INT(A/B).</source>
        <translation>El C64 no tiene %1. El resto de dividir A entre B es A-B*INT(A/B).</translation>
    </message>
    <message>
        <source>The C64 has no %1. Write (A OR B) AND NOT (A AND B).</source>
        <translation>El C64 no tiene %1. Escribe (A OR B) AND NOT (A AND B).</translation>
    </message>
    <message>
        <source>The C64 has no %1. With a color C from 0 to 15, POKE 646,C colors the text, POKE 53281,C the background and POKE 53280,C the border.</source>
        <translation>El C64 no tiene %1. Con un color C de 0 a 15, POKE 646,C colorea el texto; POKE 53281,C, el fondo, y POKE 53280,C, el borde.</translation>
    </message>
    <message>
        <source>The C64 has no %1. X=RND(-TI) starts the random numbers from the clock.</source>
        <translation>El C64 no tiene %1. X=RND(-TI) inicia los números al azar a partir del reloj.</translation>
    </message>
    <message>
        <source>The C64 has no %1. FOR T=1 TO 1000:NEXT waits about a second.</source>
        <translation>El C64 no tiene %1. FOR T=1 TO 1000:NEXT espera más o menos un segundo.</translation>
    </message>
    <message>
        <source>The C64 has no %1. Use a third variable: T=A:A=B:B=T.</source>
        <translation>El C64 no tiene %1. Usa una tercera variable: T=A:A=B:B=T.</translation>
    </message>
    <message>
        <source>The C64 has no %1. GET K$ reads a key, and gives &quot;&quot; if none was pressed.</source>
        <translation>El C64 no tiene %1. GET K$ lee una tecla, y da &quot;&quot; si no se pulsó ninguna.</translation>
    </message>
    <message>
        <source>The C64 has no %1. Try each place with a FOR loop, and compare with MID$.</source>
        <translation>El C64 no tiene %1. Prueba cada posición con un bucle FOR y compara con MID$.</translation>
    </message>
    <message>
        <source>The C64 has no %1. Build the text in a FOR loop, or cut it from a longer one with LEFT$.</source>
        <translation>El C64 no tiene %1. Forma el texto en un bucle FOR, o recórtalo de uno más largo con LEFT$.</translation>
    </message>
    <message>
        <source>The C64 has no %1. INT(X*100+.5)/100 rounds to two places, and TAB( lines numbers up.</source>
        <translation>El C64 no tiene %1. INT(X*100+.5)/100 redondea a dos decimales, y TAB( alinea los números.</translation>
    </message>
    <message>
        <source>This character could not be read. Type it again, or save the file as UTF-8.</source>
        <translation>No se pudo leer este carácter. Escríbelo de nuevo, o guarda el archivo como UTF-8.</translation>
    </message>
    <message>
        <source>There is an invisible character here (%1) that the C64 does not have. Delete it.</source>
        <translation>Aquí hay un carácter invisible (%1) que el C64 no tiene. Bórralo.</translation>
    </message>
    <message>
        <source>The C64 has no “%1”. Write %2 instead.</source>
        <translation>El C64 no tiene «%1». Escribe %2 en su lugar.</translation>
    </message>
    <message>
        <source>The C64 has no “%1” (%2). Use another character.</source>
        <translation>El C64 no tiene «%1» (%2). Usa otro carácter.</translation>
    </message>
    <message>
        <source>%1 is no key. Codes go from {0} to {255}, or from {$00} to {$ff}.</source>
        <translation>%1 no es una tecla. Los códigos van de {0} a {255}, o de {$00} a {$ff}.</translation>
    </message>
    <message>
        <source>No key is called %1. Braces hold a key&apos;s name, such as {clr} or {down}.</source>
        <translation>Ninguna tecla se llama %1. Entre { y } va el nombre de una tecla, como {clr} o {down}.</translation>
    </message>
    <message>
        <source>No key is called %1. The nearest name is %2.</source>
        <translation>Ninguna tecla se llama %1. El nombre más parecido es %2.</translation>
    </message>
    <message>
        <source>No key is called %1. Did you mean %2?</source>
        <translation>Ninguna tecla se llama %1. ¿Querías decir %2?</translation>
    </message>
    <message>
        <source>This { has no } after it. Braces hold a key&apos;s name, such as {clr} or {down}.</source>
        <translation>A este { le falta su }. Entre los dos va el nombre de una tecla, como {clr} o {down}.</translation>
    </message>
    <message>
        <source>A key can be repeated 1 to 255 times, not as in %1.</source>
        <translation>Una tecla se puede repetir de 1 a 255 veces, no como en %1.</translation>
    </message>
    <message>
        <source>This line is longer than the C64&apos;s whole memory.</source>
        <translation>Esta línea es más larga que toda la memoria del C64.</translation>
    </message>
    <message>
        <source>%1 is a keyword, so it cannot be the name of a variable. Choose another name.</source>
        <translation>%1 es una palabra clave, así que no puede ser el nombre de una variable. Elige otro nombre.</translation>
    </message>
    <message>
        <source>%1 has the keyword %2 in it. The C64 finds keywords even inside a name, so choose another name.</source>
        <translation>%1 contiene la palabra clave %2. El C64 encuentra palabras clave incluso dentro de un nombre, así que elige otro.</translation>
    </message>
    <message>
        <source>This line has no number. Give it one, or join it to the line above if it is the rest of that line.</source>
        <translation>Esta línea no tiene número. Ponle uno, o únela a la de arriba si es su continuación.</translation>
    </message>
    <message>
        <source>This line has no number. Start it with one, such as 10, or with ; if it is a title or a comment.</source>
        <translation>Esta línea no tiene número. Empiézala con uno, como 10, o con ; si es un título o un comentario.</translation>
    </message>
    <message>
        <source>Make it a comment</source>
        <translation>Convertir en comentario</translation>
    </message>
    <message>
        <source>Line numbers go up to 63999.</source>
        <translation>Los números de línea llegan hasta 63999.</translation>
    </message>
    <message numerus="yes">
        <source>This line takes %n bytes, and a C64 allows 255. Split it into shorter lines.</source>
        <translation>
            <numerusform>Esta línea ocupa %n byte, y un C64 admite 255. Divídela en líneas más cortas.</numerusform>
            <numerusform>Esta línea ocupa %n bytes, y un C64 admite 255. Divídela en líneas más cortas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This line has %n characters. It runs, but on a real C64 you can type only 80 in a line.</source>
        <translation>
            <numerusform>Esta línea tiene %n carácter. Funciona, pero en un C64 de verdad solo puedes escribir 80 por línea.</numerusform>
            <numerusform>Esta línea tiene %n caracteres. Funciona, pero en un C64 de verdad solo puedes escribir 80 por línea.</numerusform>
        </translation>
    </message>
    <message>
        <source>The C64 does not have this, so its own copy of the remark has a ? here.</source>
        <translation>El C64 no tiene esto, así que su copia del comentario lleva aquí un ?.</translation>
    </message>
    <message>
        <source>Code 0 marks the end of a line, so it cannot stand inside one. Use CHR$(0).</source>
        <translation>El código 0 marca el final de una línea, así que no puede ir dentro de ella. Usa CHR$(0).</translation>
    </message>
    <message>
        <source>The C64 leaves out %1 here. Graphics and special keys belong between quotes.</source>
        <translation>El C64 omite %1 aquí. Los gráficos y las teclas especiales van entre comillas.</translation>
    </message>
    <message>
        <source>This listing is in small letters, so a capital between quotes is a shifted key. “%1” will show graphics in place of its capitals.</source>
        <translation>Este listado está en minúsculas, así que una mayúscula entre comillas es una tecla con SHIFT. «%1» mostrará gráficos en lugar de sus mayúsculas.</translation>
    </message>
    <message numerus="yes">
        <source>There are %n errors in all.</source>
        <translation>
            <numerusform>Hay %n error en total.</numerusform>
            <numerusform>Hay %n errores en total.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is empty: it has no program lines. A line starts with a number, as in 10 PRINT &quot;HELLO&quot;.</source>
        <translation>%1 está vacío: no tiene líneas de programa. Una línea empieza con un número, como en 10 PRINT &quot;HOLA&quot;.</translation>
    </message>
    <message>
        <source>%1 is the C64&apos;s own report on files, and cannot be set. Choose another name.</source>
        <translation>%1 es el informe del C64 sobre los archivos, y no se le puede dar un valor. Elige otro nombre.</translation>
    </message>
    <message>
        <source>%1 is the C64&apos;s clock, and cannot be set. Choose another name, or reset the clock with TI$=&quot;000000&quot;.</source>
        <translation>%1 es el reloj del C64, y no se le puede dar un valor. Elige otro nombre, o pon el reloj a cero con TI$=&quot;000000&quot;.</translation>
    </message>
    <message>
        <source>The C64 reads only the first two characters of a name, so %1 is really %2, its own report on files. Choose another name.</source>
        <translation>El C64 solo lee los dos primeros caracteres de un nombre, así que %1 es en realidad %2, su informe sobre los archivos. Elige otro nombre.</translation>
    </message>
    <message>
        <source>The C64 reads only the first two characters of a name, so %1 is really %2, its clock. Choose another name.</source>
        <translation>El C64 solo lee los dos primeros caracteres de un nombre, así que %1 es en realidad %2, su reloj. Elige otro nombre.</translation>
    </message>
    <message>
        <source>The C64 reads only the first two characters of a name, so %1 is the same as %2 in line %3.</source>
        <translation>El C64 solo lee los dos primeros caracteres de un nombre, así que %1 es lo mismo que %2, de la línea %3.</translation>
    </message>
    <message>
        <source>There is no DEF FN %1 that says what this function does.</source>
        <translation>No hay ningún DEF FN %1 que diga qué hace esta función.</translation>
    </message>
    <message>
        <source>There is no FOR %1 for this NEXT.</source>
        <translation>No hay ningún FOR %1 para este NEXT.</translation>
    </message>
    <message>
        <source>%1 is never given a value, so it is always empty.</source>
        <translation>La variable %1 nunca recibe un valor, así que siempre está vacía.</translation>
    </message>
    <message>
        <source>%1 is never given a value, so it is always 0.</source>
        <translation>La variable %1 nunca recibe un valor, así que siempre vale 0.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>¿Querías decir %1?</translation>
    </message>
    <message>
        <source>With a space before its bracket, the C64 takes %1 for an array.</source>
        <translation>Con un espacio antes del paréntesis, el C64 cree que %1 es una matriz.</translation>
    </message>
    <message>
        <source>Rename to %1</source>
        <translation>Renombrar como %1</translation>
    </message>
    <message>
        <source>The C64&apos;s memory is full at this line. A program can have 38,911 bytes.</source>
        <translation>La memoria del C64 se llena en esta línea. Un programa puede tener 38 911 bytes.</translation>
    </message>
    <message>
        <source>This line held part of a .prg file, but it has been changed and cannot be read.</source>
        <translation>Esta línea contenía parte de un archivo .prg, pero se cambió y ya no se puede leer.</translation>
    </message>
    <message>
        <source>This line needs a newer version of Tenprint.</source>
        <translation>Esta línea necesita una versión más nueva de Tenprint.</translation>
    </message>
    <message>
        <source>A number by itself deletes that line, so line %1 (row %2 of the text) is left out.</source>
        <translation>Un número sin nada más borra esa línea, así que se omite la línea %1 (renglón %2 del texto).</translation>
    </message>
    <message>
        <source>There is already a line %1 (row %2 of the text), and this one replaces it. To keep both, give one of them another number.</source>
        <translation>Ya hay una línea %1 (renglón %2 del texto), y esta la reemplaza. Para conservar las dos, cámbiale el número a una.</translation>
    </message>
    <message>
        <source>Line %1 stands after line %2 here, but it runs before it: the C64 goes by the numbers.</source>
        <translation>Aquí la línea %1 está después de la %2, pero se ejecuta antes: el C64 se guía por los números.</translation>
    </message>
    <message>
        <source>Sort the lines</source>
        <translation>Ordenar las líneas</translation>
    </message>
    <message>
        <source>These bytes do not fit in the C64&apos;s memory.</source>
        <translation>Estos bytes no caben en la memoria del C64.</translation>
    </message>
    <message>
        <source>These bytes were at address %1, and are now at %2, because what stands before them has changed its length. Machine code may not work there.</source>
        <translation>Estos bytes estaban en la dirección %1 y ahora están en %2, porque cambió la longitud de lo que va antes. Puede que el código máquina no funcione ahí.</translation>
    </message>
    <message>
        <source>This text is far too long for a C64 program.</source>
        <translation>Este texto es demasiado largo para un programa del C64.</translation>
    </message>
    <message>
        <source>This is not a text file. If it is a tokenized C64 program, its name must end in .prg. If it is a listing, save it as plain text in UTF-8.</source>
        <translation>Esto no es un archivo de texto. Si es un programa en el formato del C64, su nombre debe terminar en .prg. Si es un listado, guárdalo como texto sin formato en UTF-8.</translation>
    </message>
    <message>
        <source>Insert %1</source>
        <translation>Insertar %1</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>Cambiar por %1</translation>
    </message>
    <message>
        <source>%1 is empty: it holds no program.</source>
        <translation>%1 está vacío: no contiene ningún programa.</translation>
    </message>
    <message>
        <source>%1 is too large for the memory of a C64.</source>
        <translation>%1 es demasiado grande para la memoria de un C64.</translation>
    </message>
    <message>
        <source>%1 is damaged: it ends in the middle of a line.</source>
        <translation>%1 está dañado: termina en mitad de una línea.</translation>
    </message>
    <message>
        <source>%1 is too large: a BASIC program can have 38,911 bytes.</source>
        <translation>%1 es demasiado grande: un programa BASIC puede tener 38 911 bytes.</translation>
    </message>
    <message>
        <source>Line numbers start at 0 or more, and go up in steps of 1 or more.</source>
        <translation>Los números de línea empiezan en 0 o más, y suben en pasos de 1 o más.</translation>
    </message>
    <message>
        <source>There are two lines with the number %1. Change or delete one of them first.</source>
        <translation>Hay dos líneas con el número %1. Cambia o borra primero una de ellas.</translation>
    </message>
    <message>
        <source>The numbers would pass 63999. Start lower, or take smaller steps.</source>
        <translation>Los números pasarían de 63999. Empieza más abajo, o usa pasos más pequeños.</translation>
    </message>
    <message>
        <source>The new numbers would change the order of the lines at line %1. Choose another start, or take smaller steps.</source>
        <translation>Los números nuevos cambiarían el orden de las líneas en la línea %1. Elige otro comienzo, o usa pasos más pequeños.</translation>
    </message>
    <message>
        <source>Line %1 has an error that hides where it jumps to. Put that right first.</source>
        <translation>La línea %1 tiene un error que no deja ver adónde salta. Corrígelo primero.</translation>
    </message>
    <message>
        <source>Line %1 jumps to line %2, which does not exist, but would after renumbering. Put that jump right first.</source>
        <translation>La línea %1 salta a la línea %2, que no existe, pero existiría después de renumerar. Corrige primero ese salto.</translation>
    </message>
    <message>
        <source>Renumber</source>
        <translation>Renumerar</translation>
    </message>
    <message>
        <source>A statement cannot start like this. Start with a keyword such as PRINT, or with a variable and =.</source>
        <translation>Una sentencia no puede empezar así. Empieza con una palabra clave como PRINT, o con una variable y =.</translation>
    </message>
    <message>
        <source>The statement is over before this. Put a colon between two statements.</source>
        <translation>La sentencia termina antes de esto. Pon dos puntos entre una sentencia y otra.</translation>
    </message>
    <message>
        <source>A value is missing here: a number, a variable, or text in quotes.</source>
        <translation>Aquí falta un valor: un número, una variable o un texto entre comillas.</translation>
    </message>
    <message>
        <source>The name of a variable is missing here. A name starts with a letter.</source>
        <translation>Aquí falta el nombre de una variable. Un nombre empieza con una letra.</translation>
    </message>
    <message>
        <source>FOR and DEF FN need a plain number variable here, without % and without brackets.</source>
        <translation>FOR y DEF FN necesitan aquí una variable numérica simple, sin % ni paréntesis.</translation>
    </message>
    <message>
        <source>An = is missing here.</source>
        <translation>Aquí falta un =.</translation>
    </message>
    <message>
        <source>A ( is missing here.</source>
        <translation>Aquí falta un (.</translation>
    </message>
    <message>
        <source>A ) is missing here. Every ( needs its ).</source>
        <translation>Aquí falta un ). Cada ( necesita su ).</translation>
    </message>
    <message>
        <source>A comma and another value are missing here.</source>
        <translation>Aquí faltan una coma y otro valor.</translation>
    </message>
    <message>
        <source>INPUT needs a semicolon between its question and its variable.</source>
        <translation>INPUT necesita un punto y coma entre su pregunta y su variable.</translation>
    </message>
    <message>
        <source>THEN is missing here, as in IF A=1 THEN PRINT A.</source>
        <translation>Aquí falta THEN, como en IF A=1 THEN PRINT A.</translation>
    </message>
    <message>
        <source>TO is missing here, as in FOR I=1 TO 10 or GO TO 100.</source>
        <translation>Aquí falta TO, como en FOR I=1 TO 10 o GO TO 100.</translation>
    </message>
    <message>
        <source>ON needs GOTO or GOSUB here, as in ON A GOTO 100,200.</source>
        <translation>ON necesita aquí GOTO o GOSUB, como en ON A GOTO 100,200.</translation>
    </message>
    <message>
        <source>FN is missing here, as in DEF FN D(X)=X*2.</source>
        <translation>Aquí falta FN, como en DEF FN D(X)=X*2.</translation>
    </message>
    <message>
        <source>A line number is missing here.</source>
        <translation>Aquí falta un número de línea.</translation>
    </message>
    <message>
        <source>The C64 compares with =, &lt;, &gt;, &lt;=, &gt;= and &lt;&gt;. No sign is doubled.</source>
        <translation>El C64 compara con =, &lt;, &gt;, &lt;=, &gt;= y &lt;&gt;. Ningún signo se escribe doble.</translation>
    </message>
    <message>
        <source>This is text, but a number is needed here. A variable for text ends in $, and VAL turns text into a number.</source>
        <translation>Esto es texto, pero aquí hace falta un número. Una variable de texto termina en $, y VAL convierte un texto en número.</translation>
    </message>
    <message>
        <source>This is a number, but text is needed here. Text goes between quotes, and STR$ turns a number into text.</source>
        <translation>Esto es un número, pero aquí hace falta texto. El texto va entre comillas, y STR$ convierte un número en texto.</translation>
    </message>
    <message>
        <source>There are more brackets inside each other here than the C64 has room for.</source>
        <translation>Aquí hay más paréntesis unos dentro de otros de los que caben en el C64.</translation>
    </message>
    <message>
        <source>This number is too large. The C64&apos;s numbers end at 1.70141183E+38.</source>
        <translation>Este número es demasiado grande. Los números del C64 llegan hasta 1.70141183E+38.</translation>
    </message>
    <message>
        <source>Text and numbers are mixed up here.</source>
        <translation>Aquí se mezclan texto y números.</translation>
    </message>
    <message>
        <source>The C64 does not understand this, and would stop with ?SYNTAX ERROR.</source>
        <translation>El C64 no entiende esto, y se pararía con ?SYNTAX ERROR.</translation>
    </message>
    <message>
        <source>The C64 has no %1 here. It writes %2.</source>
        <translation>El C64 no usa %1 aquí. Usa %2.</translation>
    </message>
    <message>
        <source>Text goes between double quotes, as in &quot;HELLO&quot;.</source>
        <translation>El texto va entre comillas dobles, como en &quot;HOLA&quot;.</translation>
    </message>
    <message>
        <source>On the C64, a remark starts with REM, not with an apostrophe.</source>
        <translation>En el C64, un comentario empieza con REM, no con un apóstrofo.</translation>
    </message>
    <message>
        <source>The C64 does not know %1. Did you mean %2?</source>
        <translation>El C64 no conoce %1. ¿Querías decir %2?</translation>
    </message>
    <message>
        <source>The C64 has no command %1. If it is a variable, an = must follow it.</source>
        <translation>El C64 no tiene el comando %1. Si es una variable, debe llevar un = después.</translation>
    </message>
    <message>
        <source>This ) has no ( before it.</source>
        <translation>Este ) no tiene un ( antes.</translation>
    </message>
    <message>
        <source>This quote is never closed, so the text runs to the end of the line.</source>
        <translation>Estas comillas no se cierran, así que el texto llega hasta el final de la línea.</translation>
    </message>
    <message>
        <source>This is the letter O. A number needs the digit 0.</source>
        <translation>Esto es la letra O. Un número necesita el dígito 0.</translation>
    </message>
    <message>
        <source>There is already a label %1. Give this one another name.</source>
        <translation>Ya hay una etiqueta %1. Ponle otro nombre a esta.</translation>
    </message>
    <message>
        <source>There is no label %1 to go to.</source>
        <translation>No hay ninguna etiqueta %1 a la que ir.</translation>
    </message>
    <message>
        <source>Write the keys in braces</source>
        <translation>Escribir las teclas entre { y }</translation>
    </message>
    <message>
        <source>The magazines Ahoy! and COMPUTE! name keys in square brackets. Here %1 is taken as it stands. For the key, write %2.</source>
        <translation>Las revistas Ahoy! y COMPUTE! nombran las teclas entre corchetes. Aquí %1 se toma tal cual. Para la tecla, escribe %2.</translation>
    </message>
    <message>
        <source>This listing names keys in square brackets, as Ahoy! does. This bracket holds no key&apos;s name, so it is taken as it stands.</source>
        <translation>Este listado nombra las teclas entre corchetes, como Ahoy!. Este corchete no contiene el nombre de una tecla, así que se toma tal cual.</translation>
    </message>
    <message>
        <source>This is taken for {return}. In the magazine Ahoy! it means {right}.</source>
        <translation>Esto se toma por {return}. En la revista Ahoy! significa {right}.</translation>
    </message>
    <message>
        <source>“%1” is taken for plain letters. If this listing comes from CBM prg Studio, the capitals in its strings are shifted keys, which show graphics.</source>
        <translation>«%1» se toma por letras normales. Si este listado viene de CBM prg Studio, las mayúsculas de sus textos son teclas con SHIFT, que muestran gráficos.</translation>
    </message>
    <message>
        <source>Read it as CBM prg Studio does</source>
        <translation>Leerlo como CBM prg Studio</translation>
    </message>
    <message>
        <source>This listing has C64 Studio&apos;s characters for keys. They work, but only its own font can show them.</source>
        <translation>Este listado tiene los caracteres de C64 Studio para las teclas. Funcionan, pero solo su propia fuente puede mostrarlos.</translation>
    </message>
    <message>
        <source>The program never gets here. If it did: %1</source>
        <translation>El programa nunca llega aquí. Si llegara: %1</translation>
    </message>
    <message>
        <source>This matters only if the machine code returns: %1</source>
        <translation>Esto solo importa si el código máquina vuelve: %1</translation>
    </message>
    <message>
        <source>These lines have no numbers. They run from top to bottom here, but on a C64 each line starts with a number, such as 10.</source>
        <translation>Estas líneas no tienen número. Aquí se ejecutan de arriba abajo, pero en un C64 cada línea empieza con un número, como 10.</translation>
    </message>
    <message>
        <source>This line has no number, so it is left out. It seems to be copied from a C64&apos;s screen.</source>
        <translation>Esta línea no tiene número, así que se omite. Parece copiada de la pantalla de un C64.</translation>
    </message>
    <message>
        <source>This listing is written for CBM prg Studio, so a capital between quotes is a shifted key. “%1” will show graphics in place of its capitals.</source>
        <translation>Este listado está escrito para CBM prg Studio, así que una mayúscula entre comillas es una tecla con SHIFT. «%1» mostrará gráficos en lugar de sus mayúsculas.</translation>
    </message>
    <message>
        <source>%1 is not a BASIC program, but machine code or data for the addresses %2 to %3. To load and start it, open it in Tenprint or convert it to a .bas file, and add a line such as 10 SYS %2.</source>
        <translation>%1 no es un programa BASIC, sino código máquina o datos para las direcciones %2 a %3. Para cargarlo e iniciarlo, ábrelo en Tenprint o conviértelo en un archivo .bas, y añade una línea como 10 SYS %2.</translation>
    </message>
    <message>
        <source>A .prg file loads in one piece, but this program has BASIC lines or bytes apart from those at address %1. Save it as a .bas file.</source>
        <translation>Un archivo .prg se carga de una pieza, pero este programa tiene líneas BASIC o bytes separados de los de la dirección %1. Guárdalo como archivo .bas.</translation>
    </message>
    <message>
        <source>The lines above have reached the number %1, so this one needs a higher number.</source>
        <translation>Las líneas de arriba ya han llegado al número %1, así que esta necesita un número mayor.</translation>
    </message>
    <message>
        <source>These bytes belong at address %1, where the BASIC lines are.</source>
        <translation>Estos bytes van en la dirección %1, donde están las líneas BASIC.</translation>
    </message>
    <message>
        <source>This is machine code or data for the addresses %1 to %2, with no BASIC line to start it. A run loads it. Machine code usually starts with SYS %1.</source>
        <translation>Esto es código máquina o datos para las direcciones %1 a %2, sin una línea BASIC que lo inicie. Se carga al ejecutar. El código máquina suele iniciarse con SYS %1.</translation>
    </message>
    <message>
        <source>%1 is not a BASIC program as a C64 saves it, but text. If it is a listing, give it a name that ends in .bas.</source>
        <translation>%1 no es un programa BASIC como lo guarda un C64, sino texto. Si es un listado, ponle un nombre que termine en .bas.</translation>
    </message>
    <message>
        <source>%1 is not a BASIC program. It may be machine code or data for address %2.</source>
        <translation>%1 no es un programa BASIC. Puede ser código máquina o datos para la dirección %2.</translation>
    </message>
    <message>
        <source>Tenprint cannot make the lines that C64 Studio&apos;s %1 stands for. Open the .prg file that C64 Studio builds.</source>
        <translation>Tenprint no puede crear las líneas que representa %1 en C64 Studio. Abre el archivo .prg que genera C64 Studio.</translation>
    </message>
    <message>
        <source>This listing is for %1. Tenprint has only the C64&apos;s own BASIC V2.</source>
        <translation>Este listado es para %1. Tenprint solo tiene el BASIC V2 del C64.</translation>
    </message>
    <message>
        <source>An included file must be in the listing&apos;s folder or below it, and %1 is not.</source>
        <translation>Un archivo incluido debe estar en la carpeta del listado o en una subcarpeta, y %1 no lo está.</translation>
    </message>
    <message>
        <source>There is no listing %1 to include. It must be a .bas file in this listing&apos;s folder or below it.</source>
        <translation>No hay ningún listado %1 que incluir. Debe ser un archivo .bas en la carpeta de este listado o en una subcarpeta.</translation>
    </message>
    <message>
        <source>%1 includes itself.</source>
        <translation>%1 se incluye a sí mismo.</translation>
    </message>
    <message>
        <source>This listing includes other files, whose lines and jumps cannot be changed from here.</source>
        <translation>Este listado incluye otros archivos, cuyas líneas y saltos no se pueden cambiar desde aquí.</translation>
    </message>
    <message>
        <source>Number the lines</source>
        <translation>Numerar las líneas</translation>
    </message>
    <message>
        <source>A program that does nothing</source>
        <translation>Un programa que no hace nada</translation>
    </message>
    <message>
        <source>A program that gives the same answer every time</source>
        <translation>Un programa que siempre da la misma respuesta</translation>
    </message>
    <message>
        <source>A program that prints every answer at once</source>
        <translation>Un programa que imprime todas las respuestas a la vez</translation>
    </message>
    <message>
        <source>A program that prints the first thing that was typed</source>
        <translation>Un programa que imprime lo primero que se escribió</translation>
    </message>
    <message>
        <source>A program that prints all that was typed</source>
        <translation>Un programa que imprime todo lo que se escribió</translation>
    </message>
    <message>
        <source>“%1” is not one of BASIC&apos;s keywords.</source>
        <translation>«%1» no es una palabra clave de BASIC.</translation>
    </message>
    <message>
        <source>%1 has no programs on it.</source>
        <translation>%1 no contiene programas.</translation>
    </message>
    <message>
        <source>BASIC on the Commodore 64</source>
        <translation>BASIC en el Commodore 64</translation>
    </message>
    <message>
        <source>BASIC listing</source>
        <translation>Listado BASIC</translation>
    </message>
    <message>
        <source>Program for a real C64</source>
        <translation>Programa para un C64 de verdad</translation>
    </message>
    <message>
        <source>%1 is not text. If it was saved on a C64, give it a name that ends in .prg.</source>
        <translation>%1 no es texto. Si se guardó en un C64, ponle un nombre que termine en .prg.</translation>
    </message>
    <message>
        <source>This listing includes other files, whose variables cannot be renamed from here.</source>
        <translation>Este listado incluye otros archivos, cuyas variables no se pueden renombrar desde aquí.</translation>
    </message>
    <message>
        <source>The program should have a line %1.</source>
        <translation>El programa debería tener una línea %1.</translation>
    </message>
    <message>
        <source>This starts a sound, but the volume is 0, so nothing is heard. %1 turns it up.</source>
        <translation>Esto inicia un sonido, pero el volumen está a 0 y no se oye nada. %1 lo sube.</translation>
    </message>
    <message>
        <source>This starts a sound that has no pitch, so nothing is heard. %1 gives it one.</source>
        <translation>Esto inicia un sonido sin tono, así que no se oye nada. %1 le da uno.</translation>
    </message>
    <message>
        <source>This starts a sound that dies away at once. %1 makes it last.</source>
        <translation>Esto inicia un sonido que se apaga enseguida. %1 hace que dure.</translation>
    </message>
    <message>
        <source>This switches sprite %1 on, but it is hidden behind the border. %2 moves it into view.</source>
        <translation>Esto activa el sprite %1, pero queda oculto tras el borde. %2 lo pone a la vista.</translation>
    </message>
    <message>
        <source>This switches sprite %1 on, but it has no shape. POKE %2,13 takes one from the addresses 832 to 894, so POKE the shape there.</source>
        <translation>Esto activa el sprite %1, pero no tiene forma. POKE %2,13 toma una de las direcciones 832 a 894, así que escribe allí la forma con POKE.</translation>
    </message>
    <message>
        <source>This switches sprite %1 on, but it has no shape: nothing is POKEd to the addresses %2 to %3.</source>
        <translation>Esto activa el sprite %1, pero no tiene forma: ningún POKE escribe en las direcciones %2 a %3.</translation>
    </message>
    <message>
        <source>The C64 has no %1, and says this in another way.</source>
        <translation>El C64 no tiene %1, y lo dice de otra manera.</translation>
    </message>
    <message>
        <source>On the C64, INPUT comes first, then the question, a semicolon and the variable.</source>
        <translation>En el C64 va primero INPUT, y luego la pregunta, un punto y coma y la variable.</translation>
    </message>
    <message>
        <source>The C64 has no short way to change a variable. Its name stands on both sides of the =.</source>
        <translation>El C64 no tiene una forma corta de cambiar una variable. Su nombre va a los dos lados del =.</translation>
    </message>
    <message>
        <source>On the C64, FOR counts from a first number TO a last one, and NEXT ends the loop.</source>
        <translation>En el C64, FOR cuenta desde un primer número hasta (TO) un último, y NEXT cierra el bucle.</translation>
    </message>
    <message>
        <source>On the C64, a remark starts with REM.</source>
        <translation>En el C64, un comentario empieza con REM.</translation>
    </message>
    <message>
        <source>The C64 has no %1. RND(1) gives a number from 0 up to 1, and INT cuts off what follows the point.</source>
        <translation>El C64 no tiene %1. RND(1) da un número entre 0 y 1, e INT quita lo que sigue al punto.</translation>
    </message>
    <message>
        <source>The C64 has no sign for the remainder of a division.</source>
        <translation>El C64 no tiene un signo para el resto de una división.</translation>
    </message>
    <message>
        <source>The C64 has no %1. FOR counts the rounds, and a NEXT after the last line of the loop goes back for more.</source>
        <translation>El C64 no tiene %1. FOR cuenta las vueltas, y un NEXT tras la última línea del bucle empieza la siguiente.</translation>
    </message>
    <message>
        <source>The C64 cannot wait for seconds like this. Counting to 1000 takes it about one.</source>
        <translation>El C64 no puede esperar segundos así. Contar hasta 1000 le lleva más o menos uno.</translation>
    </message>
    <message>
        <source>The C64 has no //. INT cuts off what follows the point.</source>
        <translation>El C64 no tiene //. INT quita lo que sigue al punto.</translation>
    </message>
    <message>
        <source>The C64 has nothing to import: all its commands are always there. Leave this out.</source>
        <translation>El C64 no tiene nada que importar: todas sus órdenes están siempre ahí. Quita esto.</translation>
    </message>
    <message>
        <source>The C64 has no %1. A program starts at its first line, and GET K$ reads a key.</source>
        <translation>El C64 no tiene %1. Un programa empieza en su primera línea, y GET K$ lee una tecla.</translation>
    </message>
    <message>
        <source>The C64 has no blocks with names. Give the lines numbers of their own, end them with RETURN, and run them with GOSUB.</source>
        <translation>El C64 no tiene bloques con nombre. Da a las líneas sus propios números, termínalas con RETURN y ejecútalas con GOSUB.</translation>
    </message>
    <message>
        <source>The C64 has no %1. GOTO jumps to the line where the program is to go on.</source>
        <translation>El C64 no tiene %1. GOTO salta a la línea donde debe seguir el programa.</translation>
    </message>
    <message>
        <source>BASIC has no walker to steer with %1. Change X or Y, and draw a figure with POKE 1024+X+40*Y,81.</source>
        <translation>En BASIC no hay un caminante que guiar con %1. Cambia X o Y, y dibuja una figura con POKE 1024+X+40*Y,81.</translation>
    </message>
    <message>
        <source>The C64 has no %1. Give each case a line with an IF of its own.</source>
        <translation>El C64 no tiene %1. Da a cada caso una línea con su propio IF.</translation>
    </message>
    <message>
        <source>The C64 has no %1. To repeat lines forever, put a GOTO after them that jumps back to the first, as in GOTO %2.</source>
        <translation>El C64 no tiene %1. Para repetir líneas sin fin, pon tras ellas un GOTO que vuelva a la primera, como GOTO %2.</translation>
    </message>
    <message>
        <source>GET gives one character for each key, so %1 can never be “%2”.</source>
        <translation>GET da un solo carácter por tecla, así que %1 nunca puede ser «%2».</translation>
    </message>
    <message>
        <source>For the key, write %1.</source>
        <translation>Para la tecla, escribe %1.</translation>
    </message>
    <message>
        <source>%1 Try: %2</source>
        <translation>%1 Prueba así: %2</translation>
    </message>
    <message>
        <source>To multiply, the C64 needs a * here.</source>
        <translation>Para multiplicar, el C64 necesita aquí un *.</translation>
    </message>
    <message>
        <source>With a bracket after it, %1 is an array, which is never given a value.</source>
        <translation>Con un paréntesis detrás, %1 es una matriz, que nunca recibe un valor.</translation>
    </message>
    <message>
        <source>Without its $, the C64 takes %1 for an array.</source>
        <translation>Sin su $, el C64 toma %1 por una matriz.</translation>
    </message>
    <message>
        <source>The C64 multiplies with a *, and not with an x.</source>
        <translation>El C64 multiplica con *, no con x.</translation>
    </message>
    <message>
        <source>The C64 has no %1. For it, 0 is false and -1 is true.</source>
        <translation>El C64 no tiene %1. Para él, 0 es falso y -1 es verdadero.</translation>
    </message>
    <message>
        <source>%1 is never given a value, so this prints 0. Text goes between quotes.</source>
        <translation>%1 nunca recibe un valor, así que esto imprime 0. El texto va entre comillas.</translation>
    </message>
    <message>
        <source>This quote ends a text, but the quote at its start is missing.</source>
        <translation>Estas comillas cierran un texto, pero faltan las del principio.</translation>
    </message>
    <message>
        <source>The quote at the end of this text is missing, so the C64 takes the rest of the line for text too.</source>
        <translation>Faltan las comillas al final de este texto, así que el C64 toma también por texto el resto de la línea.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Quitar %1</translation>
    </message>
    <message>
        <source>A new statement starts here. Put a colon (:) between two statements.</source>
        <translation>Aquí empieza otra sentencia. Pon dos puntos (:) entre una sentencia y otra.</translation>
    </message>
    <message>
        <source>AND joins two tests, and not two statements. Put a colon (:) between those.</source>
        <translation>AND une dos condiciones, no dos sentencias. Entre estas van dos puntos (:).</translation>
    </message>
    <message>
        <source>POKE takes an address, a comma and a value, with no brackets around them.</source>
        <translation>POKE lleva una dirección, una coma y un valor, sin paréntesis alrededor.</translation>
    </message>
    <message>
        <source>Text goes between quotes. Without them, the C64 takes it for the name of a variable.</source>
        <translation>El texto va entre comillas. Sin ellas, el C64 lo toma por el nombre de una variable.</translation>
    </message>
    <message>
        <source>INPUT takes its question in quotes, then a semicolon, and then a variable for the answer.</source>
        <translation>INPUT lleva la pregunta entre comillas, luego un punto y coma, y luego una variable para la respuesta.</translation>
    </message>
    <message>
        <source>FOR needs a variable, an =, the first number, TO and the last number.</source>
        <translation>FOR necesita una variable, un =, el primer número, TO y el último número.</translation>
    </message>
    <message>
        <source>Each side of AND and OR needs a whole test of its own.</source>
        <translation>Cada lado de AND y OR necesita su propia condición completa.</translation>
    </message>
    <message>
        <source>An IF reaches only to the end of its line. Put THEN and what it is to do in the same line.</source>
        <translation>Un IF solo llega hasta el final de su línea. Pon THEN y lo que debe hacer en la misma línea.</translation>
    </message>
    <message>
        <source>To set a variable, write its name alone before the =.</source>
        <translation>Para dar valor a una variable, escribe solo su nombre antes del =.</translation>
    </message>
    <message>
        <source>A + joins only text to text. In PRINT, a semicolon goes between text and a number.</source>
        <translation>Un + solo une texto con texto. En PRINT, entre un texto y un número va un punto y coma.</translation>
    </message>
    <message>
        <source>A jump needs just the number of the line.</source>
        <translation>Un salto solo necesita el número de la línea.</translation>
    </message>
    <message>
        <source>Only PRINT can end with a semicolon. Other statements need no sign at their end.</source>
        <translation>Solo PRINT puede terminar en punto y coma. Las demás sentencias no llevan ningún signo al final.</translation>
    </message>
    <message>
        <source>POKE takes one address, and not a column and a row.</source>
        <translation>POKE lleva una sola dirección, no una columna y una fila.</translation>
    </message>
    <message>
        <source>POKE needs a number from 0 to 255 here. On the screen, 1 to 26 are the letters, and 81 is a ball.</source>
        <translation>POKE necesita aquí un número de 0 a 255. En la pantalla, de 1 a 26 son las letras, y 81 es una bola.</translation>
    </message>
    <message>
        <source>PRINT shows these two numbers side by side. To multiply them, it needs a *.</source>
        <translation>PRINT muestra estos dos números uno junto a otro. Para multiplicarlos hace falta un *.</translation>
    </message>
    <message>
        <source>The C64 writes large numbers without a comma.</source>
        <translation>El C64 escribe los números grandes sin coma.</translation>
    </message>
    <message>
        <source>The C64 writes a point in a number, and not a comma.</source>
        <translation>El C64 escribe los números con punto, no con coma.</translation>
    </message>
    <message>
        <source>A colon starts a new statement. To divide, write a /.</source>
        <translation>Los dos puntos empiezan otra sentencia. Para dividir, escribe /.</translation>
    </message>
    <message>
        <source>RND needs a number in brackets.</source>
        <translation>RND necesita un número entre paréntesis.</translation>
    </message>
    <message>
        <source>This works out a number, but does not keep it.</source>
        <translation>Esto calcula un número, pero no lo guarda.</translation>
    </message>
    <message>
        <source>The C64 has only round brackets.</source>
        <translation>El C64 solo usa paréntesis redondos.</translation>
    </message>
    <message>
        <source>PRINT needs no =.</source>
        <translation>PRINT no lleva =.</translation>
    </message>
    <message>
        <source>The name of a key goes between quotes, braces and all.</source>
        <translation>El nombre de una tecla va entre comillas, con llaves y todo.</translation>
    </message>
    <message>
        <source>A variable that holds text needs a $ at the end of its name.</source>
        <translation>Una variable de texto necesita un $ al final de su nombre.</translation>
    </message>
    <message>
        <source>The C64 compares two values at a time. Join two tests with AND.</source>
        <translation>El C64 compara los valores de dos en dos. Une dos condiciones con AND.</translation>
    </message>
    <message>
        <source>FOR counts upwards, so this loop runs only once. STEP -1 makes it count down.</source>
        <translation>FOR cuenta hacia arriba, así que este bucle solo da una vuelta. Con STEP -1 cuenta hacia abajo.</translation>
    </message>
    <message>
        <source>There is no line %1 to go to. Use a number that one of your lines starts with, such as %2.</source>
        <translation>No hay una línea %1 a la que ir. Usa un número con el que empiece una de tus líneas, como %2.</translation>
    </message>
    <message>
        <source>The subroutine at line %1 has no RETURN, so the program ends here.</source>
        <translation>La subrutina de la línea %1 no tiene RETURN, así que el programa termina aquí.</translation>
    </message>
    <message>
        <source>The subroutine at line %1 has no RETURN, so it runs on into the next one.</source>
        <translation>La subrutina de la línea %1 no tiene RETURN, así que continúa en la siguiente.</translation>
    </message>
    <message>
        <source>The C64 sets one variable at a time. To swap two, keep one of them in a third variable first.</source>
        <translation>El C64 da valor a una sola variable cada vez. Para intercambiar dos, guarda antes una en una tercera variable.</translation>
    </message>
    <message>
        <source>What comes after this word goes between brackets.</source>
        <translation>Lo que sigue a esta palabra va entre paréntesis.</translation>
    </message>
    <message>
        <source>This NEXT belongs to the IF, so the loop ends as soon as the test is false. Give it a line of its own.</source>
        <translation>Este NEXT pertenece al IF, así que el bucle termina en cuanto la condición es falsa. Dale su propia línea.</translation>
    </message>
    <message>
        <source>The NEXT in line %1 has another variable than %2.</source>
        <translation>El NEXT de la línea %1 tiene una variable distinta de %2.</translation>
    </message>
</context>
<context>
    <name>tenprint::maze::Words</name>
    <message>
        <source>“%1” has no value yet.</source>
        <translation>«%1» aún no tiene valor.</translation>
    </message>
    <message>
        <source>The list is empty, so it has no element %1.</source>
        <translation>La lista está vacía, así que no tiene el elemento %1.</translation>
    </message>
    <message>
        <source>MAZE.MOVE needs 0 (north), 1 (east), 2 (south) or 3 (west), but it got %1.</source>
        <translation>MAZE.MOVE necesita 0 (norte), 1 (este), 2 (sur) o 3 (oeste), pero recibió %1.</translation>
    </message>
    <message>
        <source>MAZE.FROM is -1 until the first move, and so is MAZE.KEY_NEEDED where there is no door.</source>
        <translation>MAZE.FROM vale -1 hasta el primer movimiento, igual que MAZE.KEY_NEEDED donde no hay puerta.</translation>
    </message>
    <message>
        <source>A number is needed here, but “%1” is a list. Pick one element with [ ], or count them with .LENGTH.</source>
        <translation>Aquí hace falta un número, pero «%1» es una lista. Elige un elemento con [ ], o cuéntalos con .LENGTH.</translation>
    </message>
    <message>
        <source>A list is needed here, but “%1” is a number.</source>
        <translation>Aquí hace falta una lista, pero «%1» es un número.</translation>
    </message>
    <message>
        <source>+ adds two numbers or joins two lists, but here it has one of each. To put “%1” into the list, write [%1].</source>
        <translation>+ suma dos números o une dos listas, pero aquí tiene un número y una lista. Para poner «%1» en la lista, escribe [%1].</translation>
    </message>
    <message>
        <source>To repeat a list, write the list first, as in [0] * 4.</source>
        <translation>Para repetir una lista, escribe primero la lista, como en [0] * 4.</translation>
    </message>
    <message>
        <source>~= needs at least 1 number to choose from, but it got %1.</source>
        <translation>~= necesita al menos 1 número entre los que elegir, pero recibió %1.</translation>
    </message>
    <message>
        <source>A list cannot be repeated %1 times. The least is 0.</source>
        <translation>Una lista no se puede repetir %1 veces. El mínimo es 0.</translation>
    </message>
    <message>
        <source>Nothing can be divided by 0, and “%1” is 0.</source>
        <translation>No se puede dividir entre 0, y «%1» vale 0.</translation>
    </message>
    <message>
        <source>The result of “%1” is too large. Numbers go from -9223372036854775808 to 9223372036854775807.</source>
        <translation>El resultado de «%1» es demasiado grande. Los números van de -9223372036854775808 a 9223372036854775807.</translation>
    </message>
    <message>
        <source>The program ended without a move. Every way through it must reach a MAZE.MOVE.</source>
        <translation>El programa terminó sin hacer un movimiento. Vaya por donde vaya, debe llegar a un MAZE.MOVE.</translation>
    </message>
    <message>
        <source>This list would have more than 10,000,000 elements, counting those of the lists inside it.</source>
        <translation>Esta lista tendría más de 10 millones de elementos, contando los de las listas que contiene.</translation>
    </message>
    <message>
        <source>Lists can be nested at most 100 deep.</source>
        <translation>Puede haber como máximo 100 listas unas dentro de otras.</translation>
    </message>
    <message>
        <source>All variables together would hold more than 10,000,000 elements. Every copy of a list counts.</source>
        <translation>Todas las variables juntas tendrían más de 10 millones de elementos. Cada copia de una lista cuenta.</translation>
    </message>
    <message>
        <source>The program is empty. Make a move, as in MAZE.MOVE(MAZE.INDEX_EAST).</source>
        <translation>El programa está vacío. Haz un movimiento, como MAZE.MOVE(MAZE.INDEX_EAST).</translation>
    </message>
    <message>
        <source>An index must be a number.</source>
        <translation>Un índice debe ser un número.</translation>
    </message>
    <message>
        <source>“%1” is not a variable of this program.</source>
        <translation>«%1» no es una variable de este programa.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Resuelto!</translation>
    </message>
    <message>
        <source>Locked!</source>
        <translation>Cerrada!</translation>
    </message>
    <message>
        <source>Bump!</source>
        <translation>Choque!</translation>
    </message>
    <message>
        <source>Moves %1  Bumps %2</source>
        <translation>Movim. %1  Choques %2</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Llave</translation>
    </message>
    <message>
        <source>“%1” is not a kind of level. There are perfect, braided, keyed and tenprint.</source>
        <translation>«%1» no es un tipo de nivel. Los tipos son perfect, braided, keyed y tenprint.</translation>
    </message>
    <message>
        <source>“%1” needs a width and a height from 1 to %2, as in %3:12x8.</source>
        <translation>«%1» necesita un ancho y un alto de 1 a %2, como en %3:12x8.</translation>
    </message>
    <message>
        <source>A 10 PRINT level needs at least two rows, because every diagonal turns the walker.</source>
        <translation>Un nivel 10 PRINT necesita al menos dos filas, porque cada diagonal hace girar al caminante.</translation>
    </message>
    <message>
        <source>A level needs at least two cells: one for the start and one for the exit.</source>
        <translation>Un nivel necesita al menos dos casillas: una para el inicio y otra para la salida.</translation>
    </message>
    <message>
        <source>The level has no picture. Draw one with + - and |, or with / and \.</source>
        <translation>El nivel no tiene dibujo. Haz uno con + - y |, o con / y \.</translation>
    </message>
    <message>
        <source>A picture starts with +, / or \, and a setting looks like “name: My level”. This line starts with %1.</source>
        <translation>Un dibujo empieza con +, / o \, y un ajuste se escribe así: «name: Mi nivel». Esta línea empieza con %1.</translation>
    </message>
    <message>
        <source>A level can be at most %1 cells each way.</source>
        <translation>Un nivel puede tener como máximo %1 casillas por lado.</translation>
    </message>
    <message>
        <source>The picture must not be indented. Remove the spaces in front of it.</source>
        <translation>El dibujo no debe tener sangría. Quita los espacios que tiene delante.</translation>
    </message>
    <message>
        <source>The setting “%1” is given twice.</source>
        <translation>El ajuste «%1» aparece dos veces.</translation>
    </message>
    <message>
        <source>max-moves needs a whole number of 1 or more, in digits only.</source>
        <translation>max-moves necesita un número entero de 1 en adelante, escrito solo con cifras.</translation>
    </message>
    <message>
        <source>“%1” is not a setting. There are name, max-moves and enter.</source>
        <translation>«%1» no es un ajuste. Los ajustes son name, max-moves y enter.</translation>
    </message>
    <message>
        <source>enter needs north, east, south or west and then a number, as in “enter: west 3”.</source>
        <translation>enter necesita north, east, south o west y luego un número, como en «enter: west 3».</translation>
    </message>
    <message>
        <source>Settings must stand above the picture.</source>
        <translation>Los ajustes deben ir encima del dibujo.</translation>
    </message>
    <message>
        <source>A picture cannot hold tabs. Use spaces.</source>
        <translation>Un dibujo no puede tener tabulaciones. Usa espacios.</translation>
    </message>
    <message>
        <source>All rows must be equally long. This one has length %1, and the first has length %2.</source>
        <translation>Todas las filas deben ser igual de largas. Esta mide %1 y la primera mide %2.</translation>
    </message>
    <message>
        <source>A 10 PRINT level holds only / and \, but here is %1.</source>
        <translation>Un nivel 10 PRINT solo tiene / y \, pero aquí hay %1.</translation>
    </message>
    <message>
        <source>That is outside the picture. Along this edge the numbers go from 0 to %1.</source>
        <translation>Eso queda fuera del dibujo. En este borde, los números van de 0 a %1.</translation>
    </message>
    <message>
        <source>The top row needs a wall between two corners, as in +--+.</source>
        <translation>La fila de arriba necesita una pared entre dos esquinas, como en +--+.</translation>
    </message>
    <message>
        <source>All cells must be equally wide, with a + at every corner.</source>
        <translation>Todas las casillas deben ser igual de anchas, con un + en cada esquina.</translation>
    </message>
    <message>
        <source>The top row must end with a +.</source>
        <translation>La fila de arriba debe terminar con un +.</translation>
    </message>
    <message>
        <source>Rows of walls and rows of cells must take turns, with a row of walls at the bottom.</source>
        <translation>Las filas de paredes y las de casillas deben alternarse, con una fila de paredes al final.</translation>
    </message>
    <message>
        <source>enter is only for 10 PRINT levels. Here an S marks the start.</source>
        <translation>enter es solo para niveles 10 PRINT. Aquí, una S marca el inicio.</translation>
    </message>
    <message>
        <source>The level has no start. Put an S in one cell.</source>
        <translation>El nivel no tiene inicio. Pon una S en una casilla.</translation>
    </message>
    <message>
        <source>The level has no exit. Put an E in a cell.</source>
        <translation>El nivel no tiene salida. Pon una E en una casilla.</translation>
    </message>
    <message>
        <source>Every corner must be a +, but here is %1.</source>
        <translation>Cada esquina debe ser un +, pero aquí hay %1.</translation>
    </message>
    <message>
        <source>Between two corners there can be -, D or spaces, but here is %1.</source>
        <translation>Entre dos esquinas puede haber -, D o espacios, pero aquí hay %1.</translation>
    </message>
    <message>
        <source>Beside a cell there can be |, D or a space, but here is %1.</source>
        <translation>Al lado de una casilla puede haber |, D o un espacio, pero aquí hay %1.</translation>
    </message>
    <message>
        <source>The outer wall cannot have a gap or a door.</source>
        <translation>La pared exterior no puede tener huecos ni puertas.</translation>
    </message>
    <message>
        <source>A cell can have only one door.</source>
        <translation>Una casilla solo puede tener una puerta.</translation>
    </message>
    <message>
        <source>This side is half wall and half open. Make it all - or all spaces.</source>
        <translation>Este lado es mitad pared y mitad abierto. Pon solo - o solo espacios.</translation>
    </message>
    <message>
        <source>A cell can hold a capital S, E or K, but here is %1.</source>
        <translation>Una casilla puede tener una S, una E o una K mayúscula, pero aquí hay %1.</translation>
    </message>
    <message>
        <source>A cell can hold only one letter.</source>
        <translation>Una casilla solo puede tener una letra.</translation>
    </message>
    <message>
        <source>This is a second start. A level has only one S.</source>
        <translation>Este es un segundo inicio. Un nivel tiene una sola S.</translation>
    </message>
    <message>
        <source>Put the cursor on a variable to rename it.</source>
        <translation>Pon el cursor en una variable para renombrarla.</translation>
    </message>
    <message>
        <source>A name starts with a letter or _, and goes on with letters, digits or _.</source>
        <translation>Un nombre empieza con una letra o _, y sigue con letras, cifras o _.</translation>
    </message>
    <message>
        <source>%1 is one of Maze&apos;s own words, so it cannot be a variable.</source>
        <translation>%1 es una palabra propia de Maze, así que no puede ser una variable.</translation>
    </message>
    <message>
        <source>Rename to %1</source>
        <translation>Renombrar como %1</translation>
    </message>
    <message>
        <source>Line %1 already has a variable “%2”. Letter case means nothing in names.</source>
        <translation>La línea %1 ya tiene una variable «%2». En los nombres da igual usar mayúsculas o minúsculas.</translation>
    </message>
    <message>
        <source>This level cannot be solved.</source>
        <translation>Este nivel no tiene solución.</translation>
    </message>
    <message>
        <source>The level has too many keys to work out its shortest route.</source>
        <translation>El nivel tiene demasiadas llaves para calcular su ruta más corta.</translation>
    </message>
    <message>
        <source>Shortest route: %1.</source>
        <translation>Ruta más corta: %1.</translation>
    </message>
    <message>
        <source>Shortest route: at most %1.</source>
        <translation>Ruta más corta: %1 como máximo.</translation>
    </message>
    <message>
        <source>This screen is a picture of the level. Use the level editor to change it.</source>
        <translation>Esta pantalla es un dibujo del nivel. Usa el editor de niveles para cambiarlo.</translation>
    </message>
    <message>
        <source>A Maze program cannot read the keyboard.</source>
        <translation>Un programa Maze no puede leer el teclado.</translation>
    </message>
    <message>
        <source>The run is over. Step back first, or run the program again.</source>
        <translation>La ejecución terminó. Da primero un paso atrás, o vuelve a ejecutar el programa.</translation>
    </message>
    <message>
        <source>Moves: %1. Bumps: %2.</source>
        <translation>Movimientos: %1. Choques: %2.</translation>
    </message>
    <message>
        <source>Solved! %1</source>
        <translation>¡Resuelto! %1</translation>
    </message>
    <message>
        <source>Out of moves. %1</source>
        <translation>No quedan movimientos. %1</translation>
    </message>
    <message>
        <source>The walker would circle forever: after move %1, it and all variables were exactly as after move %2.</source>
        <translation>El caminante daría vueltas para siempre: tras el movimiento %1, él y todas las variables estaban igual que tras el movimiento %2.</translation>
    </message>
    <message>
        <source>Text stands between straight double quotes, as in PRINT(&quot;hello&quot;).</source>
        <translation>El texto va entre comillas dobles rectas, como en PRINT(&quot;hola&quot;).</translation>
    </message>
    <message>
        <source>This dash is not the minus sign of the keyboard.</source>
        <translation>Esta raya no es el signo menos del teclado.</translation>
    </message>
    <message>
        <source>Each statement has a line of its own, with no ; or : at its end.</source>
        <translation>Cada sentencia va en su propia línea, sin ; ni : al final.</translation>
    </message>
    <message>
        <source>This file&apos;s lines end in CR alone. Save it with LF or CR LF line ends.</source>
        <translation>Las líneas de este archivo terminan solo en CR. Guárdalo con finales de línea LF o CR LF.</translation>
    </message>
    <message>
        <source>This is not readable text. Save the program as plain UTF-8 text.</source>
        <translation>Esto no es texto legible. Guarda el programa como texto sin formato en UTF-8.</translation>
    </message>
    <message>
        <source>The character %1 has no meaning in Maze.</source>
        <translation>El carácter %1 no significa nada en Maze.</translation>
    </message>
    <message>
        <source>Brackets can be nested at most 100 deep.</source>
        <translation>Puede haber como máximo 100 paréntesis o corchetes unos dentro de otros.</translation>
    </message>
    <message>
        <source>This ( is never closed. Add a ).</source>
        <translation>Este ( no se cierra. Añade un ).</translation>
    </message>
    <message>
        <source>This [ is never closed. Add a ].</source>
        <translation>Este [ no se cierra. Añade un ].</translation>
    </message>
    <message>
        <source>“%1” does not fit here. Is a comma, an operator or a %2 missing before it?</source>
        <translation>«%1» no encaja aquí. ¿Falta antes una coma, un operador o un %2?</translation>
    </message>
    <message>
        <source>This %1 closes a bracket that was never opened.</source>
        <translation>Este %1 cierra algo que nunca se abrió.</translation>
    </message>
    <message>
        <source>Maze has no %1. Leave it out, and go on in the next line.</source>
        <translation>Maze no tiene %1. Quítalo y sigue en la línea siguiente.</translation>
    </message>
    <message>
        <source>The statement is complete before “%1”. Each statement has a line of its own.</source>
        <translation>La sentencia ya está completa antes de «%1». Cada sentencia va en su propia línea.</translation>
    </message>
    <message>
        <source>This text is never closed. Add a &quot; at its end.</source>
        <translation>Este texto no se cierra. Añade &quot; al final.</translation>
    </message>
    <message>
        <source>“%1” is neither a number nor a name. Put a space or an operator between a number and a word.</source>
        <translation>«%1» no es un número ni un nombre. Pon un espacio o un operador entre un número y una palabra.</translation>
    </message>
    <message>
        <source>Text in quotes can only be a whole item of PRINT, as in PRINT(&quot;steps&quot;, steps).</source>
        <translation>Un texto entre comillas solo puede ser un elemento completo de PRINT, como en PRINT(&quot;pasos&quot;, pasos).</translation>
    </message>
    <message>
        <source>A single = sets a variable. To compare two values, write ==.</source>
        <translation>Un solo = da valor a una variable. Para comparar dos valores, escribe ==.</translation>
    </message>
    <message>
        <source>++ and -- make a statement of their own, as in count++.</source>
        <translation>++ y -- forman una sentencia aparte, como en cuenta++.</translation>
    </message>
    <message>
        <source>NOT goes in front, as in NOT x IN list.</source>
        <translation>NOT va delante, como en NOT x IN lista.</translation>
    </message>
    <message>
        <source>Comparisons cannot be chained. Join them with AND, as in 0 &lt; x AND x &lt; 4.</source>
        <translation>Las comparaciones no se pueden encadenar. Únelas con AND, como en 0 &lt; x AND x &lt; 4.</translation>
    </message>
    <message>
        <source>Maze has whole numbers only.</source>
        <translation>Maze solo tiene números enteros.</translation>
    </message>
    <message>
        <source>The line ends too early. A value must follow.</source>
        <translation>La línea termina demasiado pronto. Falta un valor.</translation>
    </message>
    <message>
        <source>A value is missing before “%1”.</source>
        <translation>Falta un valor antes de «%1».</translation>
    </message>
    <message>
        <source>Round brackets cannot follow a variable. Use [ ] for an element of a list, or CALL to run a module.</source>
        <translation>Después de una variable no pueden ir paréntesis. Usa [ ] para un elemento de una lista, o CALL para ejecutar un módulo.</translation>
    </message>
    <message>
        <source>This number is too large. The largest is 9223372036854775807.</source>
        <translation>Este número es demasiado grande. El mayor es 9223372036854775807.</translation>
    </message>
    <message>
        <source>MAZE needs a dot and a name after it, as in MAZE.FROM. It cannot be a variable.</source>
        <translation>MAZE necesita después un punto y un nombre, como en MAZE.FROM. No puede ser una variable.</translation>
    </message>
    <message>
        <source>MAZE.MOVE has no value. It needs a line of its own.</source>
        <translation>MAZE.MOVE no tiene valor. Necesita su propia línea.</translation>
    </message>
    <message>
        <source>There is no MAZE.%1.</source>
        <translation>MAZE.%1 no existe.</translation>
    </message>
    <message>
        <source>CALL cannot be part of an expression. Call first, as in result = CALL(@module), and use the result in the next line.</source>
        <translation>CALL no puede ser parte de una expresión. Llama primero, como en resultado = CALL(@modulo), y usa el resultado en la línea siguiente.</translation>
    </message>
    <message>
        <source>Only ARGS can follow this dot: CALL.ARGS.</source>
        <translation>Después de este punto solo puede ir ARGS: CALL.ARGS.</translation>
    </message>
    <message>
        <source>A module is not a value. Run it with CALL(@module).</source>
        <translation>Un módulo no es un valor. Ejecútalo con CALL(@modulo).</translation>
    </message>
    <message>
        <source>The name of a variable is missing here.</source>
        <translation>Aquí falta el nombre de una variable.</translation>
    </message>
    <message>
        <source>Change to %1</source>
        <translation>Cambiar por %1</translation>
    </message>
    <message>
        <source>Both %1 and %2 fit this name, because letter case means nothing. Rename one.</source>
        <translation>Tanto %1 como %2 encajan con este nombre, porque da igual usar mayúsculas o minúsculas. Renombra uno.</translation>
    </message>
    <message>
        <source>These calls go round in a circle: %1. A module cannot be called while it is running. Use a loop instead.</source>
        <translation>Estas llamadas forman un círculo: %1. No se puede llamar a un módulo mientras se está ejecutando. Usa un bucle en su lugar.</translation>
    </message>
    <message>
        <source>This file is too large. A Maze file can have at most 1,000,000 bytes.</source>
        <translation>Este archivo es demasiado grande. Un archivo Maze puede tener un millón de bytes como máximo.</translation>
    </message>
    <message>
        <source>This needs round brackets, as in %1.</source>
        <translation>Esto necesita paréntesis, como en %1.</translation>
    </message>
    <message>
        <source>ELSEIF is one word.</source>
        <translation>ELSEIF es una sola palabra.</translation>
    </message>
    <message>
        <source>%1 can only be read. Copy it into a variable to change it.</source>
        <translation>%1 solo se puede leer. Cópialo en una variable para cambiarlo.</translation>
    </message>
    <message>
        <source>Only a variable or an element of its list can be changed.</source>
        <translation>Solo se puede cambiar una variable o un elemento de su lista.</translation>
    </message>
    <message>
        <source>DELETE removes one element of a list, as in DELETE path[0].</source>
        <translation>DELETE quita un elemento de una lista, como en DELETE camino[0].</translation>
    </message>
    <message>
        <source>MAZE.MOVE needs exactly one direction, as in MAZE.MOVE(MAZE.INDEX_EAST).</source>
        <translation>MAZE.MOVE necesita exactamente una dirección, como en MAZE.MOVE(MAZE.INDEX_EAST).</translation>
    </message>
    <message>
        <source>Name the results either before the = or with &amp;, but not in both ways.</source>
        <translation>Nombra los resultados antes del = o con &amp;, pero no de las dos formas.</translation>
    </message>
    <message>
        <source>A comma and the module must follow, as in CALL(&amp;result, @module).</source>
        <translation>Después deben ir una coma y el módulo, como en CALL(&amp;resultado, @modulo).</translation>
    </message>
    <message>
        <source>Nothing can follow a CALL. Use its result in the next line.</source>
        <translation>Después de un CALL no puede ir nada. Usa su resultado en la línea siguiente.</translation>
    </message>
    <message>
        <source>“%1” is not a statement.</source>
        <translation>«%1» no es una sentencia.</translation>
    </message>
    <message>
        <source>A line cannot start with a number. Maze has no line numbers.</source>
        <translation>Una línea no puede empezar con un número. Maze no tiene números de línea.</translation>
    </message>
    <message>
        <source>A line cannot start with /. A comment starts with #.</source>
        <translation>Una línea no puede empezar con /. Un comentario empieza con #.</translation>
    </message>
    <message>
        <source>A line cannot start with “%1”.</source>
        <translation>Una línea no puede empezar con «%1».</translation>
    </message>
    <message>
        <source>== compares two values. To set a variable, write =.</source>
        <translation>== compara dos valores. Para dar valor a una variable, escribe =.</translation>
    </message>
    <message>
        <source>An = is missing here, as in x = 1 or x += 1.</source>
        <translation>Aquí falta un =, como en x = 1 o x += 1.</translation>
    </message>
    <message>
        <source>Only a CALL can set several variables at once. Give each its own line.</source>
        <translation>Solo un CALL puede dar valor a varias variables a la vez. Pon cada una en su propia línea.</translation>
    </message>
    <message>
        <source>This line is too long. A line can have at most 10,000 characters.</source>
        <translation>Esta línea es demasiado larga. Una línea puede tener 10 000 caracteres como máximo.</translation>
    </message>
    <message>
        <source>This %1 is never closed. Add %2 below it.</source>
        <translation>Este %1 no se cierra. Añade %2 más abajo.</translation>
    </message>
    <message>
        <source>Blocks can be nested at most 100 deep.</source>
        <translation>Puede haber como máximo 100 bloques unos dentro de otros.</translation>
    </message>
    <message>
        <source>RETURN goes back from a module, but this is the main program. It ends with MAZE.MOVE.</source>
        <translation>RETURN vuelve de un módulo, pero este es el programa principal, que termina con MAZE.MOVE.</translation>
    </message>
    <message>
        <source>This %1 has no open %2 above it.</source>
        <translation>Este %1 no tiene ningún %2 abierto más arriba.</translation>
    </message>
    <message>
        <source>The %1 in line %2 is still open. Close it with %3 before this %4.</source>
        <translation>El %1 de la línea %2 sigue abierto. Ciérralo con %3 antes de este %4.</translation>
    </message>
    <message>
        <source>The ELSE in line %1 must be the last part of its IF.</source>
        <translation>El ELSE de la línea %1 debe ser la última parte de su IF.</translation>
    </message>
    <message>
        <source>This line can never run. The move in line %1 starts the program again from the top.</source>
        <translation>Esta línea nunca se ejecutará. El movimiento de la línea %1 reinicia el programa desde arriba.</translation>
    </message>
    <message>
        <source>This line can never run, because no way leads to it.</source>
        <translation>Esta línea nunca se ejecutará, porque no hay forma de llegar a ella.</translation>
    </message>
    <message>
        <source>REPEAT counts “%1” down to 0, and a move does not bring it back. Set it again just before this loop, or write REPEAT (%1) to leave it as it is.</source>
        <translation>REPEAT va bajando «%1» hasta 0, y un movimiento no le devuelve su valor. Dáselo de nuevo justo antes de este bucle, o escribe REPEAT (%1) para que no cambie.</translation>
    </message>
    <message>
        <source>The REPEAT in line %1 has already counted “%2” down to 0. Set it again first, or write REPEAT (%2) there to leave it as it is.</source>
        <translation>El REPEAT de la línea %1 ya bajó «%2» hasta 0. Dale valor de nuevo primero, o escribe allí REPEAT (%2) para que no cambie.</translation>
    </message>
    <message>
        <source>This program never moves. It needs a MAZE.MOVE before it ends.</source>
        <translation>Este programa nunca se mueve. Necesita un MAZE.MOVE antes de terminar.</translation>
    </message>
    <message>
        <source>%1 Did you mean %2?</source>
        <translation>%1 ¿Querías decir %2?</translation>
    </message>
    <message>
        <source>The file is empty. A level needs a picture.</source>
        <translation>El archivo está vacío. Un nivel necesita un dibujo.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>This variable belongs to a module in another file. Rename it there.</source>
        <translation>Esta variable es de un módulo de otro archivo. Cámbiale el nombre allí.</translation>
    </message>
    <message>
        <source>A Maze case needs 1 to %1 levels.</source>
        <translation>Un caso de Maze necesita de 1 a %1 niveles.</translation>
    </message>
    <message>
        <source>The levels of all cases together can have at most %L1 cells.</source>
        <translation>Los niveles de todos los casos pueden sumar como máximo %L1 casillas.</translation>
    </message>
    <message>
        <source>A walker that moves at random</source>
        <translation>Un caminante que se mueve al azar</translation>
    </message>
    <message>
        <source>A walker that takes any open side at random</source>
        <translation>Un caminante que toma al azar cualquier lado abierto</translation>
    </message>
    <message>
        <source>A random walker that turns back only at dead ends</source>
        <translation>Un caminante al azar que solo da la vuelta en los callejones sin salida</translation>
    </message>
    <message>
        <source>A walker that follows one fixed route</source>
        <translation>Un caminante que sigue una ruta fija</translation>
    </message>
    <message>
        <source>%1 is not a step of its own, so it never runs. Ask for the word that opens its block.</source>
        <translation>%1 no es un paso propio, así que nunca se ejecuta. Pide la palabra que abre su bloque.</translation>
    </message>
    <message>
        <source>“%1” is not one of Maze&apos;s words.</source>
        <translation>«%1» no es una palabra de Maze.</translation>
    </message>
    <message>
        <source>The Maze language</source>
        <translation>El lenguaje Maze</translation>
    </message>
    <message>
        <source>Maze program</source>
        <translation>Programa Maze</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, línea %2: %3</translation>
    </message>
    <message>
        <source>The program takes too long to decide its moves.</source>
        <translation>El programa tarda demasiado en decidir sus movimientos.</translation>
    </message>
    <message>
        <source>It gets out only when it is lucky.</source>
        <translation>Solo sale cuando tiene suerte.</translation>
    </message>
    <message>
        <source>Maze has no RANDOM. For a random number from 0 to 9, write x ~= 10.</source>
        <translation>Maze no tiene RANDOM. Para un número al azar de 0 a 9, escribe x ~= 10.</translation>
    </message>
    <message>
        <source>“%1” can be used only while its module is running or waiting in a CALL.</source>
        <translation>«%1» solo se puede usar mientras su módulo se ejecuta o espera en un CALL.</translation>
    </message>
    <message>
        <source>The index is %1, but a new element&apos;s index must be from 0 to %2.</source>
        <translation>El índice es %1, pero el de un elemento nuevo debe ir de 0 a %2.</translation>
    </message>
    <message>
        <source>Stopped. Steps: %1. Moves: %2.</source>
        <translation>Parado. Pasos: %1. Movimientos: %2.</translation>
    </message>
    <message>
        <source>A value is missing in these brackets. Write it as in %1.</source>
        <translation>Falta un valor en estos paréntesis. Escríbelo como en %1.</translation>
    </message>
    <message>
        <source>These brackets hold too many values. Write it as in %1.</source>
        <translation>Hay demasiados valores en estos paréntesis. Escríbelo como en %1.</translation>
    </message>
    <message>
        <source>Write = instead of :=.</source>
        <translation>Escribe = en lugar de :=.</translation>
    </message>
    <message>
        <source>Write %1 instead of %2.</source>
        <translation>Escribe %1 en lugar de %2.</translation>
    </message>
    <message>
        <source>NUMBER, LIST, EMPTY or UNDEFINED must follow IS. To compare two values, write ==.</source>
        <translation>Después de IS debe ir NUMBER, LIST, EMPTY o UNDEFINED. Para comparar dos valores, escribe ==.</translation>
    </message>
    <message>
        <source>One of these must follow the dot: %1.</source>
        <translation>Después del punto debe ir una de estas palabras: %1.</translation>
    </message>
    <message>
        <source>Maze has whole numbers only, so there are just MATH.ABS, MATH.SIGN, MATH.MIN and MATH.MAX. For a curve, keep its values in a list.</source>
        <translation>Maze solo tiene números enteros, así que solo existen MATH.ABS, MATH.SIGN, MATH.MIN y MATH.MAX. Para una curva, guarda sus valores en una lista.</translation>
    </message>
    <message>
        <source>For the opposite of a condition, write NOT instead of !. For another module&apos;s variable, name the module too, as in !count@main.</source>
        <translation>Para lo contrario de una condición, escribe NOT en lugar de !. Para la variable de otro módulo, nombra también el módulo, como en !cuenta@main.</translation>
    </message>
    <message>
        <source>There is no line @%1: in this program, and no file %1.maze in its folder.</source>
        <translation>No hay ninguna línea @%1: en este programa, ni ningún archivo %1.maze en su carpeta.</translation>
    </message>
    <message>
        <source>This program runs no module @%1. If that is the main program, put the line @%1: above it.</source>
        <translation>Este programa no ejecuta ningún módulo @%1. Si es el programa principal, pon encima la línea @%1:.</translation>
    </message>
    <message>
        <source>BREAK leaves a loop, but this line is not inside a REPEAT or WHILE of this module.</source>
        <translation>BREAK sale de un bucle, pero esta línea no está dentro de un REPEAT ni un WHILE de este módulo.</translation>
    </message>
    <message>
        <source>CONTINUE goes on with a loop, but this line is not inside a REPEAT or WHILE of this module.</source>
        <translation>CONTINUE sigue con un bucle, pero esta línea no está dentro de un REPEAT ni un WHILE de este módulo.</translation>
    </message>
    <message>
        <source>Line %1 already starts a module of this name. Rename one.</source>
        <translation>En la línea %1 ya empieza un módulo con este nombre. Cámbiale el nombre a uno.</translation>
    </message>
    <message>
        <source>REPEAT cannot count down another module&apos;s variable. Write REPEAT %1 to repeat that many times.</source>
        <translation>REPEAT no puede ir bajando la variable de otro módulo. Escribe REPEAT %1 para repetir esa cantidad de veces.</translation>
    </message>
    <message>
        <source>Nothing can follow %1 in its line. Go on in the next line.</source>
        <translation>Después de %1 no puede ir nada en su línea. Sigue en la línea siguiente.</translation>
    </message>
    <message>
        <source>UNASSIGN takes a whole variable and no brackets, as in x.UNASSIGN. To remove an element, use POP.</source>
        <translation>UNASSIGN va con una variable entera y sin paréntesis, como en x.UNASSIGN. Para quitar un elemento, usa POP.</translation>
    </message>
    <message>
        <source>CALL needs an @ and a module&apos;s name here, as in CALL(@turn).</source>
        <translation>CALL necesita aquí una @ y el nombre de un módulo, como en CALL(@giro).</translation>
    </message>
    <message>
        <source>A module starts with a line of its own such as @turn:, and is run with CALL(@turn).</source>
        <translation>Un módulo empieza con una línea propia, como @giro:, y se ejecuta con CALL(@giro).</translation>
    </message>
    <message>
        <source>Every move starts the program again, so this line resets “%1” and line %2 counts in vain. To set it only once, put this line inside IF %1 IS UNDEFINED.</source>
        <translation>Cada movimiento reinicia el programa, así que esta línea devuelve «%1» a su valor inicial y la línea %2 cuenta en vano. Para darle valor una sola vez, pon esta línea dentro de IF %1 IS UNDEFINED.</translation>
    </message>
    <message>
        <source>“%1” is worked out first here, and gives just 1 or 0. Add brackets to say what you mean.</source>
        <translation>Aquí «%1» se calcula primero, y solo da 1 o 0. Añade paréntesis para decir lo que quieres.</translation>
    </message>
    <message>
        <source>The REPEAT in line %1 is counting “%2” down, so this changes how often it runs. Use another variable, or BREAK to leave the loop.</source>
        <translation>El REPEAT de la línea %1 está bajando «%2», así que esto cambia cuántas veces se repite. Usa otra variable, o BREAK para salir del bucle.</translation>
    </message>
    <message>
        <source>Nothing runs this module yet. That needs a line CALL(@%1).</source>
        <translation>Nada ejecuta todavía este módulo. Para eso hace falta una línea CALL(@%1).</translation>
    </message>
    <message>
        <source>“%1” is too many mazes. The width times the height can be %2 at most.</source>
        <translation>«%1» son demasiados laberintos. El ancho por el alto puede ser %2 como mucho.</translation>
    </message>
    <message>
        <source>“%1” is too small: there is no such maze.</source>
        <translation>«%1» es demasiado pequeño: no existe un laberinto así.</translation>
    </message>
    <message>
        <source>The program takes too long to be tried on them all.</source>
        <translation>El programa tarda demasiado para probarlo en todos.</translation>
    </message>
    <message>
        <source>This is the smallest maze that beats your program.</source>
        <translation>Este es el laberinto más pequeño que vence a tu programa.</translation>
    </message>
    <message>
        <source>In this task it must not bump at all.</source>
        <translation>En este reto no debe chocar nunca.</translation>
    </message>
    <message>
        <source>It got no further.</source>
        <translation>No pasó de ahí.</translation>
    </message>
    <message>
        <source>On move %1 the walker turned back. From then on it goes to and fro, and never reaches an exit.</source>
        <translation>En el movimiento %1 el caminante dio la vuelta. Desde entonces va y viene, y nunca llega a una salida.</translation>
    </message>
    <message>
        <source>From move %1 on, the walker makes the same %2 moves over and over, and never reaches an exit.</source>
        <translation>Desde el movimiento %1, el caminante repite los mismos %2 movimientos una y otra vez, y nunca llega a una salida.</translation>
    </message>
    <message numerus="yes">
        <source>This task allows %n move(s), and by then the walker had not reached an exit.</source>
        <translation>
            <numerusform>Este reto permite %n movimiento, y para entonces el caminante no había llegado a una salida.</numerusform>
            <numerusform>Este reto permite %n movimientos, y para entonces el caminante no había llegado a una salida.</numerusform>
        </translation>
    </message>
    <message>
        <source>The walker took a wrong turn %1, going %2.</source>
        <translation>El caminante se equivocó de camino %1, yendo hacia el %2.</translation>
    </message>
    <message>
        <source>on its first move</source>
        <translation>en su primer movimiento</translation>
    </message>
    <message>
        <source>on move %1</source>
        <translation>en el movimiento %1</translation>
    </message>
    <message>
        <source>north (up)</source>
        <translation>norte (arriba)</translation>
    </message>
    <message>
        <source>east (right)</source>
        <translation>este (derecha)</translation>
    </message>
    <message>
        <source>south (down)</source>
        <translation>sur (abajo)</translation>
    </message>
    <message>
        <source>west (left)</source>
        <translation>oeste (izquierda)</translation>
    </message>
    <message>
        <source>The walker bumped into a locked door %1, going %2.</source>
        <translation>El caminante chocó con una puerta cerrada %1, yendo hacia el %2.</translation>
    </message>
    <message>
        <source>The walker bumped into the wall %1, going %2.</source>
        <translation>El caminante chocó con la pared %1, yendo hacia el %2.</translation>
    </message>
    <message>
        <source>The walker could not set off.</source>
        <translation>El caminante no pudo ponerse en marcha.</translation>
    </message>
    <message numerus="yes">
        <source>The program stopped after %n move(s).</source>
        <translation>
            <numerusform>El programa se detuvo tras %n movimiento.</numerusform>
            <numerusform>El programa se detuvo tras %n movimientos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Anything but 0 means true, so the lines inside run.</source>
        <translation>Todo lo que no es 0 significa verdadero, así que se ejecutan las líneas de dentro.</translation>
    </message>
    <message>
        <source>0 means false, so the lines inside are skipped.</source>
        <translation>0 significa falso, así que se saltan las líneas de dentro.</translation>
    </message>
    <message>
        <source>To ask for every maze, write “%1”. The kinds are: %2.</source>
        <translation>Para pedir todos los laberintos, escribe «%1». Los tipos son: %2.</translation>
    </message>
    <message>
        <source>Maze has no %1, and says this in another way.</source>
        <translation>Maze no tiene %1, y lo dice de otra manera.</translation>
    </message>
    <message>
        <source>Maze needs no FOREVER or WHILE TRUE: after every move, the program starts again from the top. Leave this line out.</source>
        <translation>Maze no necesita FOREVER ni WHILE TRUE: tras cada movimiento, el programa vuelve a empezar desde arriba. Quita esta línea.</translation>
    </message>
    <message>
        <source>MAZE.CAN_MOVE and MAZE.CELL are lists with an element for each side. Square brackets pick one.</source>
        <translation>MAZE.CAN_MOVE y MAZE.CELL son listas con un elemento por cada lado. Los corchetes eligen uno.</translation>
    </message>
    <message>
        <source>%1 needs round brackets.</source>
        <translation>%1 necesita paréntesis.</translation>
    </message>
    <message>
        <source>A move is MAZE.MOVE, with one direction in round brackets. It goes one cell.</source>
        <translation>Un movimiento es MAZE.MOVE, con una dirección entre paréntesis. Avanza una casilla.</translation>
    </message>
    <message>
        <source>A block ends with the word that belongs to it: ENDIF, ENDWHILE or ENDREP.</source>
        <translation>Un bloque termina con la palabra que le corresponde: ENDIF, ENDWHILE o ENDREP.</translation>
    </message>
    <message>
        <source>Maze has no %1 here. The lines inside a block simply follow, and a word such as ENDIF closes it.</source>
        <translation>En Maze no va %1 aquí. Las líneas de un bloque siguen sin más, y una palabra como ENDIF lo cierra.</translation>
    </message>
    <message>
        <source>Maze has no %1. REPEAT 4 runs the lines up to ENDREP four times. With i = 4 and REPEAT i, i counts from 3 down to 0.</source>
        <translation>Maze no tiene %1. REPEAT 4 ejecuta cuatro veces las líneas hasta ENDREP. Con i = 4 y REPEAT i, i cuenta de 3 a 0.</translation>
    </message>
    <message>
        <source>To multiply, Maze needs a * here.</source>
        <translation>Para multiplicar, Maze necesita aquí un *.</translation>
    </message>
    <message>
        <source>Maze picks by chance with ~=. x ~= 4 gives x one of the numbers 0 to 3.</source>
        <translation>Maze elige al azar con ~=. x ~= 4 da a x uno de los números de 0 a 3.</translation>
    </message>
    <message>
        <source>A comment starts with #.</source>
        <translation>Un comentario empieza con #.</translation>
    </message>
    <message>
        <source>Maze has no %1. A module starts with its name, below the main program, and CALL runs it.</source>
        <translation>Maze no tiene %1. Un módulo empieza con su nombre, debajo del programa principal, y CALL lo ejecuta.</translation>
    </message>
    <message>
        <source>Maze has nothing to import: all its words are always there. Leave this line out.</source>
        <translation>Maze no tiene nada que importar: todas sus palabras están siempre ahí. Quita esta línea.</translation>
    </message>
    <message>
        <source>Maze needs no %1: the program starts at its first line. Leave this line out.</source>
        <translation>Maze no necesita %1: el programa empieza en su primera línea. Quita esta línea.</translation>
    </message>
    <message>
        <source>Maze has no %1. After every move, the program starts again from the top by itself. WHILE and REPEAT make other loops.</source>
        <translation>Maze no tiene %1. Tras cada movimiento, el programa vuelve solo a empezar desde arriba. WHILE y REPEAT hacen otros bucles.</translation>
    </message>
    <message>
        <source>The walker does not turn: each move says which way it goes, as in MAZE.MOVE(MAZE.INDEX_EAST).</source>
        <translation>El caminante no gira: cada movimiento dice hacia dónde va, como en MAZE.MOVE(MAZE.INDEX_EAST).</translation>
    </message>
    <message>
        <source>Maze has no UNTIL. WHILE NOT goes round until its test is true, and ENDWHILE closes it.</source>
        <translation>Maze no tiene UNTIL. WHILE NOT repite hasta que su condición sea verdadera, y ENDWHILE lo cierra.</translation>
    </message>
    <message>
        <source>REPEAT needs to know how often, as in REPEAT 4.</source>
        <translation>REPEAT necesita saber cuántas veces, como en REPEAT 4.</translation>
    </message>
    <message>
        <source>Maze has no %1 here. Put what follows in a line of its own, and close the block below it.</source>
        <translation>En Maze no va %1 aquí. Pon lo que sigue en su propia línea, y cierra el bloque debajo.</translation>
    </message>
    <message>
        <source>A dot joins MAZE to the word after it.</source>
        <translation>Un punto une MAZE con la palabra siguiente.</translation>
    </message>
    <message>
        <source>This is a value, and needs no brackets.</source>
        <translation>Esto es un valor y no lleva paréntesis.</translation>
    </message>
    <message>
        <source>The directions are MAZE.INDEX_NORTH (up), MAZE.INDEX_EAST (right), MAZE.INDEX_SOUTH (down) and MAZE.INDEX_WEST (left).</source>
        <translation>Las direcciones son MAZE.INDEX_NORTH (arriba), MAZE.INDEX_EAST (derecha), MAZE.INDEX_SOUTH (abajo) y MAZE.INDEX_WEST (izquierda).</translation>
    </message>
    <message>
        <source>The = comes second in &lt;= and &gt;=.</source>
        <translation>En &lt;= y &gt;=, el = va detrás.</translation>
    </message>
    <message>
        <source>Maze multiplies with a *, and not with an x.</source>
        <translation>Maze multiplica con *, no con x.</translation>
    </message>
    <message>
        <source>%1 Try: %2</source>
        <translation>%1 Prueba así: %2</translation>
    </message>
    <message>
        <source>No block is open that this could close. Leave this line out.</source>
        <translation>No hay ningún bloque abierto que esto pueda cerrar. Quita esta línea.</translation>
    </message>
    <message>
        <source>Maze has no %1. Write 1 for true, and 0 for false.</source>
        <translation>Maze no tiene %1. Escribe 1 para verdadero y 0 para falso.</translation>
    </message>
    <message>
        <source>Maze needs no FOREVER: after every move, the program starts again from the top. Leave out this line and its ENDREP.</source>
        <translation>Maze no necesita FOREVER: tras cada movimiento, el programa vuelve a empezar desde arriba. Quita esta línea y su ENDREP.</translation>
    </message>
    <message>
        <source>“%1” has no value. That direction is written %2.</source>
        <translation>«%1» no tiene valor. Esa dirección se escribe %2.</translation>
    </message>
    <message>
        <source>Insert %1</source>
        <translation>Insertar %1</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>Quitar esta línea</translation>
    </message>
    <message>
        <source>Maze has no command “%1”. If it is a variable, an = must follow it.</source>
        <translation>Maze no tiene la orden «%1». Si es una variable, debe seguirle un =.</translation>
    </message>
    <message>
        <source>Each side of OR needs a whole test of its own.</source>
        <translation>Cada lado de OR necesita su propia condición completa.</translation>
    </message>
    <message>
        <source>This is a list. Square brackets pick one of its elements.</source>
        <translation>Esto es una lista. Los corchetes eligen uno de sus elementos.</translation>
    </message>
    <message>
        <source>Look for a loop that never ends.</source>
        <translation>Busca un bucle que no termine nunca.</translation>
    </message>
    <message>
        <source>This list has no [%1]. The number between [ and ] can be 0 to %2.</source>
        <translation>Esta lista no tiene [%1]. El número entre [ y ] puede ir de 0 a %2.</translation>
    </message>
    <message>
        <source>On move %1 the walker had a key, but turned away from the locked door. It goes round in a circle, and never reaches an exit.</source>
        <translation>En el movimiento %1, el caminante tenía una llave, pero se alejó de la puerta cerrada. Da vueltas en círculo y nunca llega a una salida.</translation>
    </message>
    <message>
        <source>“%1” has no value yet. Set it first, as in %1 = 0.</source>
        <translation>«%1» aún no tiene valor. Dale uno primero, como en %1 = 0.</translation>
    </message>
    <message>
        <source>Line %1 takes an element out of a list, but does not keep it. To keep it, write %2 = %3.</source>
        <translation>La línea %1 saca un elemento de una lista, pero no lo guarda. Para guardarlo, escribe %2 = %3.</translation>
    </message>
    <message>
        <source>Each module has its own variables.</source>
        <translation>Cada módulo tiene sus propias variables.</translation>
    </message>
    <message>
        <source>“%1” is never given a value.</source>
        <translation>«%1» nunca recibe un valor.</translation>
    </message>
    <message>
        <source>This line can never run. The %1 in line %2 always jumps away before it.</source>
        <translation>Esta línea nunca se ejecutará. El %1 de la línea %2 siempre salta antes a otro sitio.</translation>
    </message>
    <message>
        <source>%1 is a side or -1, not a yes or no. Every number but 0 counts as true, even -1. Compare it with a side, or write %1 &lt;&gt; -1.</source>
        <translation>%1 es un lado o -1, no un sí o un no. Todo número salvo 0 cuenta como verdadero, incluso -1. Compáralo con un lado, o escribe %1 &lt;&gt; -1.</translation>
    </message>
    <message>
        <source>This CALL wants a value, but the module ended without giving one. Every way through it must reach a RETURN with a value, such as RETURN(1).</source>
        <translation>Este CALL espera un valor, pero el módulo terminó sin dar ninguno. Todos sus caminos deben llegar a un RETURN con un valor, como RETURN(1).</translation>
    </message>
    <message numerus="yes">
        <source>A CALL needs one variable for each value that the module returns. It gave %n value(s), but the number of variables here is %1.</source>
        <translation>
            <numerusform>Un CALL necesita una variable por cada valor que devuelve el módulo. Devolvió %n valor, pero aquí el número de variables es %1.</numerusform>
            <numerusform>Un CALL necesita una variable por cada valor que devuelve el módulo. Devolvió %n valores, pero aquí el número de variables es %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Does the test of the WHILE in line %1 ever become false?</source>
        <translation>¿Llega a ser falsa alguna vez la condición del WHILE de la línea %1?</translation>
    </message>
    <message>
        <source>Is there a loop that never ends?</source>
        <translation>¿Hay algún bucle que no termina nunca?</translation>
    </message>
    <message>
        <source>“%1” is empty, so there is nothing to remove. Does the program take out more than it puts in? IF %1 IS EMPTY tests for that.</source>
        <translation>«%1» está vacía, así que no hay nada que quitar. ¿Saca el programa más de lo que mete? IF %1 IS EMPTY lo comprueba.</translation>
    </message>
    <message>
        <source>The program has taken 1,000,000 steps without a move.</source>
        <translation>El programa lleva un millón de pasos sin un movimiento.</translation>
    </message>
    <message>
        <source>It could not go on in line %1: %2</source>
        <translation>No pudo seguir en la línea %1: %2</translation>
    </message>
    <message>
        <source>%1 cannot be part of an expression. Give it a line of its own, as in d = %2.POP() or %2.PUSH(d).</source>
        <translation>%1 no puede formar parte de una expresión. Dale su propia línea, como en d = %2.POP() o %2.PUSH(d).</translation>
    </message>
    <message numerus="yes">
        <source>It went on to bump more often than this task allows, which is %n time(s).</source>
        <translation>
            <numerusform>Después chocó más veces de las que permite este reto, que es %n vez.</numerusform>
            <numerusform>Después chocó más veces de las que permite este reto, que son %n veces.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tenprint::why::Narrator</name>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 vale %2.</translation>
    </message>
    <message>
        <source>%1 made it %2.</source>
        <translation>%1 lo dejó en %2.</translation>
    </message>
    <message>
        <source>Machine code made it %1.</source>
        <translation>El código máquina lo dejó en %1.</translation>
    </message>
    <message>
        <source>It became %1 while the C64 was at READY.</source>
        <translation>Pasó a ser %1 mientras el C64 estaba en READY.</translation>
    </message>
    <message>
        <source>You changed this in the debugger: %1, to %2.</source>
        <translation>Cambiaste esto en el depurador: %1, a %2.</translation>
    </message>
    <message>
        <source>The run has only come as far as %1, and not to line %2.</source>
        <translation>La ejecución solo ha llegado hasta %1, y no a la línea %2.</translation>
    </message>
    <message>
        <source>The run came to %1, and never went on from there to line %2.</source>
        <translation>La ejecución llegó a %1 y nunca siguió de ahí a la línea %2.</translation>
    </message>
    <message>
        <source>A line that was typed at READY. had a part in it.</source>
        <translation>Influyó una línea escrita en READY.</translation>
    </message>
    <message>
        <source>The run stopped at %1.</source>
        <translation>La ejecución se detuvo en %1.</translation>
    </message>
    <message>
        <source>The value was read from %1.</source>
        <translation>El valor se leyó de %1.</translation>
    </message>
    <message>
        <source>%1 called the lines that did it.</source>
        <translation>%1 llamó a las líneas que lo hicieron.</translation>
    </message>
    <message>
        <source>the screen or memory</source>
        <translation>la pantalla o la memoria</translation>
    </message>
    <message>
        <source>%1 would change %2, but it never ran.</source>
        <translation>%1 cambiaría %2, pero nunca se ejecutó.</translation>
    </message>
    <message>
        <source>%1 would change %2, but it did not run in time.</source>
        <translation>%1 cambiaría %2, pero no se ejecutó a tiempo.</translation>
    </message>
    <message numerus="yes">
        <source>%1 chose another way %n time(s).</source>
        <translation>
            <numerusform>%1 eligió otro camino %n vez.</numerusform>
            <numerusform>%1 eligió otro camino %n veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 kept the loop going %n time(s).</source>
        <translation>
            <numerusform>%1 hizo seguir el bucle %n vez.</numerusform>
            <numerusform>%1 hizo seguir el bucle %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 ended the loop.</source>
        <translation>%1 terminó el bucle.</translation>
    </message>
    <message>
        <source>The test %1 was true%2.</source>
        <translation>La condición %1 fue verdadera%2.</translation>
    </message>
    <message>
        <source>The test %1 was false%2.</source>
        <translation>La condición %1 fue falsa%2.</translation>
    </message>
    <message numerus="yes">
        <source>The test %1 was true all %n time(s).</source>
        <translation>
            <numerusform>La condición %1 fue verdadera siempre: %n vez.</numerusform>
            <numerusform>La condición %1 fue verdadera siempre: %n veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The test %1 was true the last %n time(s).</source>
        <translation>
            <numerusform>La condición %1 fue verdadera al final, %n vez.</numerusform>
            <numerusform>La condición %1 fue verdadera al final, %n veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The test %1 was false all %n time(s).</source>
        <translation>
            <numerusform>La condición %1 fue falsa siempre: %n vez.</numerusform>
            <numerusform>La condición %1 fue falsa siempre: %n veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The test %1 was false the last %n time(s).</source>
        <translation>
            <numerusform>La condición %1 fue falsa al final, %n vez.</numerusform>
            <numerusform>La condición %1 fue falsa al final, %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>The closest was %1.</source>
        <translation>Lo más cerca fue %1.</translation>
    </message>
    <message>
        <source>%1 chose the way.</source>
        <translation>%1 eligió el camino.</translation>
    </message>
    <message>
        <source>That let line %1 run.</source>
        <translation>Por eso se ejecutó la línea %1.</translation>
    </message>
    <message>
        <source>Chance had a part in it.</source>
        <translation>Influyó el azar.</translation>
    </message>
    <message>
        <source>It came from the keyboard.</source>
        <translation>Vino del teclado.</translation>
    </message>
    <message>
        <source>It read the clock.</source>
        <translation>Leyó el reloj.</translation>
    </message>
    <message>
        <source>Nothing had given %1 a value yet.</source>
        <translation>Nada había dado aún un valor a %1.</translation>
    </message>
    <message>
        <source>%1 was %2</source>
        <translation>%1 valía %2</translation>
    </message>
    <message numerus="yes">
        <source>It added to %1 %n time(s).</source>
        <translation>
            <numerusform>Aumentó %1 %n vez.</numerusform>
            <numerusform>Aumentó %1 %n veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cleared all variables.</source>
        <translation>%1 borró todas las variables.</translation>
    </message>
    <message>
        <source>%1 made the move.</source>
        <translation>%1 hizo el movimiento.</translation>
    </message>
    <message>
        <source>%1 defined the function.</source>
        <translation>%1 definió la función.</translation>
    </message>
    <message>
        <source>%1 gave the result back.</source>
        <translation>%1 devolvió el resultado.</translation>
    </message>
    <message>
        <source>%1 made the array, with nothing in it.</source>
        <translation>%1 creó el array, todavía vacío.</translation>
    </message>
    <message>
        <source>%1 ran.</source>
        <translation>%1 se ejecutó.</translation>
    </message>
    <message>
        <source>%1 set %2 to %3.</source>
        <translation>%1 puso %2 a %3.</translation>
    </message>
    <message>
        <source>%1 put %2 at address %3.</source>
        <translation>%1 puso %2 en la dirección %3.</translation>
    </message>
    <message>
        <source>%1 printed it.</source>
        <translation>%1 lo escribió.</translation>
    </message>
    <message>
        <source>%1 put %2 in column %3, row %4.</source>
        <translation>%1 puso %2 en la columna %3, fila %4.</translation>
    </message>
    <message>
        <source>%1 starts the program again from the top, so the run never came to line %2.</source>
        <translation>%1 vuelve a empezar el programa desde arriba, así que la ejecución nunca llegó a la línea %2.</translation>
    </message>
    <message>
        <source>Then line %1 made a move, and a move starts the program again from the top.</source>
        <translation>Luego la línea %1 hizo un movimiento, y un movimiento vuelve a empezar el programa desde arriba.</translation>
    </message>
    <message numerus="yes">
        <source>It ran %n time(s), but %1 is still what it was before the first.</source>
        <translation>
            <numerusform>Se ejecutó %n vez, pero %1 sigue valiendo lo mismo que antes de la primera.</numerusform>
            <numerusform>Se ejecutó %n veces, pero %1 sigue valiendo lo mismo que antes de la primera.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It ran %n time(s), and the last time it left %1 as it was.</source>
        <translation>
            <numerusform>Se ejecutó %n vez, y la última dejó %1 como estaba.</numerusform>
            <numerusform>Se ejecutó %n veces, y la última dejó %1 como estaba.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It set %1 %n time(s).</source>
        <translation>
            <numerusform>Dio valor a %1 %n vez.</numerusform>
            <numerusform>Dio valor a %1 %n veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It made %1 smaller %n time(s).</source>
        <translation>
            <numerusform>Redujo %1 %n vez.</numerusform>
            <numerusform>Redujo %1 %n veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It ran %n time(s).</source>
        <translation>
            <numerusform>Se ejecutó %n vez.</numerusform>
            <numerusform>Se ejecutó %n veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It ran %1 times, and %n of those count here.</source>
        <translation>
            <numerusform>Se ejecutó %1 veces, y aquí cuenta %n de ellas.</numerusform>
            <numerusform>Se ejecutó %1 veces, y aquí cuentan %n de ellas.</numerusform>
        </translation>
    </message>
</context>
</TS>
