/** A text FBX of one upright quad, 363 units tall. With `texture`, it names a picture at that path, and with `content` holds it. */
export function fbxPillar({ version = 7400, texture, content } = {}) {
  const picture = `	Video: 4, "Video::Skin", "Clip" {
		RelativeFilename: "${texture}"
${content ? `\t\tContent: ,\n\t\t\t"${content.toString('base64')}"\n` : ''}	}
	Texture: 5, "Texture::Skin", "" {
		FileName: "${texture}"
	}
`;
  return `; FBX ${version / 1000}.0 project file
FBXHeaderExtension:  {
	FBXHeaderVersion: 1003
	FBXVersion: ${version}
}
Objects:  {
	Geometry: 1, "Geometry::Pillar", "Mesh" {
		Vertices: *12 {
			a: -20,40,0,20,40,0,20,403,0,-20,403,0
		}
		PolygonVertexIndex: *4 {
			a: 0,1,2,-4
		}
	}
	Model: 2, "Model::Pillar", "Mesh" {
		Version: 232
	}
	Material: 3, "Material::Stone", "" {
		ShadingModel: "phong"
	}
${texture ? picture : ''}}
Connections:  {
	C: "OO",2,0
	C: "OO",1,2
	C: "OO",3,2
${texture ? '\tC: "OO",4,5\n\tC: "OP",5,3, "DiffuseColor"\n' : ''}}
`;
}
