//! The only code that talks to the graphics card: three shaders, two textures, and streams of quads and
//! triangles.
//!
//! It goes through macroquad's miniquad context, since macroquad's own batcher cuts a mesh off at 833
//! quads and has no room in its vertices for a shape's dimensions.

use macroquad::miniquad::{
    Bindings, BlendFactor, BlendState, BlendValue, BufferId, BufferLayout, BufferSource, BufferType,
    BufferUsage, Equation, PassAction, Pipeline, PipelineParams, RenderingBackend, ShaderMeta, ShaderSource,
    TextureAccess, TextureId, TextureParams, TextureSource, TextureWrap, UniformBlockLayout, UniformDesc,
    UniformType, UniformsSource, VertexAttribute, VertexFormat, window,
};
use ramjet::math::{Vec2, vec2};

use super::Rect;
use crate::client::platform;

/// As many quads as 16-bit indices reach. WebGL 1 promises no wider ones.
pub const MOST_QUADS: usize = 16_000;
pub const MOST_TRIANGLES: usize = 21_800;
/// A vertex buffer is written again only after this many frames, when the card has finished with it.
/// On Metal, writing to one that is still being read stalls the frame.
const FRAMES_IN_FLIGHT: usize = 3;
/// Each frame starts with buffers for this many draw calls, of this many quads.
const FIRST_BUFFERS: (usize, usize) = (8, 256);
pub const ATLAS_SIDE: usize = 2048;
pub const NEBULA_SIDE: usize = 256;

/// How a quad's pixels are coloured. The numbers are the branches of `quad.frag`.
#[derive(Clone, Copy)]
pub enum Fill {
    Flat = 0,
    Sprite = 1,
    Glyph = 2,
    Box = 3,
    Glow = 4,
}

#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Vertex {
    pub position: [f32; 2],
    pub uv: [f32; 2],
    /// Parameters of the fill; `quad.frag` says what each means.
    pub shape: [f32; 4],
    pub color: [u8; 4],
    /// The fill, and the blur of a box's edge in pixels.
    pub style: [u8; 4],
}

pub type Quad = [Vertex; 4];

/// A corner of a triangle. Three take under a third of a quad's bytes, which matters to a swarm.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Corner {
    pub position: [f32; 2],
    pub color: [u8; 4],
    /// One of the first three is set, and says which corner it is.
    pub which: [u8; 4],
}

pub type Triangle = [Corner; 3];

#[derive(Clone, Copy)]
pub enum Program {
    Quads,
    Nebula,
}

pub struct Gpu {
    gl: Box<dyn RenderingBackend>,
    quads: Pipeline,
    nebula: Pipeline,
    darts: Pipeline,
    bindings: Bindings,
    dart_bindings: Bindings,
    /// For each frame in flight, this one first: a buffer to each draw call, and the quads that it holds.
    buffers: [Vec<(BufferId, usize)>; FRAMES_IN_FLIGHT],
    buffers_used: usize,
    atlas_texture: TextureId,
    nebula_texture: TextureId,
}

impl Gpu {
    pub fn new(nebula_texels: &[u8]) -> Self {
        let mut gl = platform::graphics();
        let of_quads = [
            VertexAttribute::new("in_position", VertexFormat::Float2),
            VertexAttribute::new("in_uv", VertexFormat::Float2),
            VertexAttribute::new("in_shape", VertexFormat::Float4),
            VertexAttribute::new("in_color", VertexFormat::Byte4),
            VertexAttribute::new("in_style", VertexFormat::Byte4),
        ];
        let of_darts = [
            VertexAttribute::new("in_position", VertexFormat::Float2),
            VertexAttribute::new("in_color", VertexFormat::Byte4),
            VertexAttribute::new("in_which", VertexFormat::Byte4),
        ];
        let [quads, nebula] = [include_str!("quad.frag"), include_str!("nebula.frag")].map(|fragment| {
            pipeline(gl.as_mut(), [include_str!("quad.vert"), fragment], &of_quads, &["picture"])
        });
        let darts =
            pipeline(gl.as_mut(), [include_str!("dart.vert"), include_str!("dart.frag")], &of_darts, &[]);
        let square = |side: usize, wrap| TextureParams {
            width: side as u32,
            height: side as u32,
            wrap,
            ..TextureParams::default()
        };
        let atlas_params = square(ATLAS_SIDE, TextureWrap::Clamp);
        let atlas_texture = gl.new_texture(TextureAccess::Static, TextureSource::Empty, atlas_params);
        let nebula_texture =
            gl.new_texture_from_data_and_format(nebula_texels, square(NEBULA_SIDE, TextureWrap::Repeat));
        let indices: Vec<u16> =
            (0..MOST_QUADS as u16).flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|at| quad * 4 + at)).collect();
        let (calls, room) = FIRST_BUFFERS;
        let buffers = std::array::from_fn(|_| (0..calls).map(|_| vertex_buffer(gl.as_mut(), room)).collect());
        let bindings = bindings_for(gl.as_mut(), &indices, vec![atlas_texture]);
        let in_order: Vec<u16> = (0..MOST_TRIANGLES as u16 * 3).collect();
        let dart_bindings = bindings_for(gl.as_mut(), &in_order, Vec::new());
        Self {
            gl,
            quads,
            nebula,
            darts,
            bindings,
            dart_bindings,
            buffers,
            buffers_used: 0,
            atlas_texture,
            nebula_texture,
        }
    }

    pub fn write_atlas(&mut self, corner: [usize; 2], size: [usize; 2], texels: &[[u8; 4]]) {
        let ([x, y], [width, height]) = (corner.map(|n| n as i32), size.map(|n| n as i32));
        self.gl.texture_update_part(self.atlas_texture, x, y, width, height, texels.as_flattened());
    }

    pub fn end_frame(&mut self) {
        self.gl.commit_frame();
        self.buffers.rotate_left(1);
        self.buffers_used = 0;
    }

    /// Writes vertices to a buffer that no draw call of this frame or the last two has used.
    fn upload<T>(&mut self, shapes: &[T]) -> BufferId {
        let quads = size_of_val(shapes).div_ceil(size_of::<Quad>());
        let (gl, buffers) = (self.gl.as_mut(), &mut self.buffers[0]);
        if self.buffers_used == buffers.len() {
            buffers.push(vertex_buffer(gl, quads));
        }
        let buffer = &mut buffers[self.buffers_used];
        if buffer.1 < quads {
            gl.delete_buffer(buffer.0);
            *buffer = vertex_buffer(gl, quads);
        }
        self.buffers_used += 1;
        gl.buffer_update(buffer.0, BufferSource::slice(shapes));
        buffer.0
    }

    /// One draw call. Positions and `clip` are in points on a screen of size `screen`.
    pub fn draw(&mut self, program: Program, quads: &[Quad], screen: Vec2, clip: Rect) {
        let buffer = self.upload(quads);
        self.bindings.vertex_buffers.clear();
        self.bindings.vertex_buffers.push(buffer);
        let (pipeline, texture) = match program {
            Program::Quads => (&self.quads, self.atlas_texture),
            Program::Nebula => (&self.nebula, self.nebula_texture),
        };
        self.bindings.images[0] = texture;
        submit(self.gl.as_mut(), pipeline, &self.bindings, quads.len() * 6, screen, clip);
    }

    /// The same for soft-edged triangles.
    pub fn draw_darts(&mut self, darts: &[Triangle], screen: Vec2, clip: Rect) {
        let buffer = self.upload(darts);
        self.dart_bindings.vertex_buffers.clear();
        self.dart_bindings.vertex_buffers.push(buffer);
        submit(self.gl.as_mut(), &self.darts, &self.dart_bindings, darts.len() * 3, screen, clip);
    }
}

fn submit(
    gl: &mut dyn RenderingBackend,
    pipeline: &Pipeline,
    bindings: &Bindings,
    indices: usize,
    screen: Vec2,
    clip: Rect,
) {
    let pixels = Vec2::from(window::screen_size()) / screen;
    let corner = (vec2(clip.x, screen.y - clip.bottom()) * pixels).round();
    let size = (clip.size() * pixels).round();
    gl.begin_default_pass(PassAction::Nothing);
    gl.apply_pipeline(pipeline);
    gl.apply_bindings(bindings);
    gl.apply_uniforms(UniformsSource::table(&screen.to_array()));
    gl.apply_scissor_rect(corner.x as i32, corner.y as i32, size.x as i32, size.y as i32);
    gl.draw(0, indices as i32, 1);
    gl.end_render_pass();
}

fn vertex_buffer(gl: &mut dyn RenderingBackend, least_quads: usize) -> (BufferId, usize) {
    let room = least_quads.next_power_of_two();
    (gl.new_buffer(BufferType::VertexBuffer, BufferUsage::Stream, BufferSource::empty::<Quad>(room)), room)
}

fn bindings_for(gl: &mut dyn RenderingBackend, indices: &[u16], images: Vec<TextureId>) -> Bindings {
    Bindings {
        vertex_buffers: Vec::new(),
        index_buffer: gl.new_buffer(
            BufferType::IndexBuffer,
            BufferUsage::Immutable,
            BufferSource::slice(indices),
        ),
        images,
    }
}

fn pipeline(
    gl: &mut dyn RenderingBackend,
    [vertex, fragment]: [&str; 2],
    attributes: &[VertexAttribute],
    images: &[&str],
) -> Pipeline {
    let uniforms = UniformBlockLayout { uniforms: vec![UniformDesc::new("screen", UniformType::Float2)] };
    let images = images.iter().map(|&name| name.into()).collect();
    let shader = gl
        .new_shader(ShaderSource::Glsl { vertex, fragment }, ShaderMeta { uniforms, images })
        .expect("the graphics driver refused the game's shaders");
    let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
    let params = PipelineParams {
        color_blend: Some(BlendState::new(Equation::Add, BlendFactor::One, behind)),
        ..PipelineParams::default()
    };
    gl.new_pipeline(&[BufferLayout::default()], attributes, shader, params)
}
