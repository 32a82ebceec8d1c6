package hashbench.measure;

import java.util.List;
import java.util.Map;

/**
 * What the user asked {@code run} for, as typed: each option's name, such as {@code --sizes}, with its values. A switch
 * has no values. {@link Planner} makes sense of it.
 */
public record Request(Map<String, List<String>> options) {}
