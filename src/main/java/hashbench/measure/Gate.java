package hashbench.measure;

import hashbench.turns.fork.TurnGate;

/** The gate of a fork that hashes, which also reports its receipts. It is public only because JMH creates it by name. */
public final class Gate extends TurnGate {
    public Gate() {
        super(HashCheck::addReceipts);
    }
}
