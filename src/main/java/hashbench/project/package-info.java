/** Builds a user's project, and fetches its older version. The only room that knows git, Maven and Gradle. */
@NullMarked
package hashbench.project;

import org.jspecify.annotations.NullMarked;
