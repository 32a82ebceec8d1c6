package hashbench.blake3;

/** How much of the vector code may be used. The {@link WarmUp} goes through these in order. */
enum Stage {
    SCALAR,

    /** The rounds, and the reading of blocks. That is all there is with four or eight lanes. */
    BASIC,

    /** Also the {@link HalfPass}, and the writing of values by vectors. They gain less, so no input waits for their compilation. */
    FULL
}
