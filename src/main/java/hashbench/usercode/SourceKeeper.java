package hashbench.usercode;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.lang.model.element.TypeElement;
import javax.tools.JavaCompiler;
import org.apache.commons.io.function.Uncheck;

/** Puts each class's source beside it, so that a profile can show the lines that it names. */
record SourceKeeper(List<SourceFile> sources, Path classes) implements TaskListener {
    void listenTo(JavaCompiler.CompilationTask task) {
        ((JavacTask) task).addTaskListener(this);
    }

    @Override
    public void finished(TaskEvent event) {
        TypeElement type = event.getTypeElement();
        if (event.getKind() == TaskEvent.Kind.GENERATE
                && type != null
                && !type.getNestingKind().isNested()) {
            Path file = classes.resolve(type.getQualifiedName().toString().replace('.', '/') + ".java");
            sources.stream()
                    .filter(source ->
                            source.toUri().equals(event.getSourceFile().toUri()))
                    .findFirst()
                    .ifPresent(source -> Uncheck.run(() -> Files.writeString(file, source.asWritten())));
        }
    }
}
