package hashbench.result.input;

/** A run or a JMH file, with a name that tells it from the others on a page. The name is stored nowhere. */
public record Input<T>(String name, T content) {}
